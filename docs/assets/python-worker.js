// Loads Pyodide from this site and runs a reader's code, off the page's thread.
import { Checkpoint } from "./python-checkpoint.js";

const FOLDER = new URL("python/", import.meta.url).href;
// Of a long output, the first characters are sent as they come, and the last at the end.
const HEAD = 20000;
const TAIL = 2000;
let printed = 0;
let tail = "";

function print(text) {
  const room = Math.max(0, HEAD - printed);
  if (room) postMessage({ text: text.slice(0, room) });
  if (printed <= HEAD + TAIL && printed + text.length > HEAD + TAIL) {
    postMessage({ text: "\n…\n" });
  }
  tail = (tail + text.slice(room)).slice(-TAIL);
  printed += text.length;
}

function printTail() {
  const wholeLines = tail.slice(tail.trimEnd().indexOf("\n") + 1);
  if (tail) postMessage({ text: printed > HEAD + TAIL ? wholeLines : tail });
  printed = 0;
  tail = "";
}

// Count the bytes of every download, Pyodide's own too, to show progress.
function reportProgress(total) {
  const plainFetch = fetch;
  let loaded = 0;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    const counter = new WritableStream({
      write(chunk) {
        loaded += chunk.length;
        postMessage({ progress: Math.min(1, loaded / total) });
      },
    });
    response.clone().body.pipeTo(counter);
    return response;
  };
  return () => (self.fetch = plainFetch);
}

async function start() {
  const sizes = await (await fetch(`${FOLDER}sizes.json`)).json();
  const stopReporting = reportProgress(Object.values(sizes).reduce((a, b) => a + b));
  const archives = ["numpy.zip", "book.zip"].map(async (name) =>
    (await fetch(FOLDER + name)).arrayBuffer(),
  );
  const { loadPyodide } = await import(`${FOLDER}pyodide.mjs`);
  const [pyodide, ...packages] = await Promise.all([
    loadPyodide({ indexURL: FOLDER }),
    ...archives,
  ]);
  stopReporting();
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of packages) pyodide.unpackArchive(archive, "zip", { extractDir });
  const decoder = new TextDecoder();
  const write = (bytes) => (print(decoder.decode(bytes, { stream: true })), bytes.length);
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.setStdin({ stdin: () => null });
  // Only text passes to and from Python: a proxy would outlive the memory it points to.
  const python = pyodide.pyimport("sitegen.in_browser.session");
  const { perform, new_modules: newModules, preload, prepare } = python;
  return { perform, newModules, preload, prepare, checkpoint: new Checkpoint(pyodide) };
}

// Code with these words can leave callbacks in JavaScript, which no checkpoint holds.
const REACHES_JAVASCRIPT = /\b(js|pyodide\w*|asyncio)\b/;
let ready = null;

// Pyodide reports some failed downloads only as unhandled rejections.
onunhandledrejection = (event) => {
  event.preventDefault();
  printTail();
  postMessage({ error: String(event.reason) });
};
onmessage = async ({ data: { job, expected } }) => {
  const { perform, newModules, preload, prepare, checkpoint } = await (ready ??= start());
  if (expected) {
    prepare(expected.action, expected.name, expected.code);
    checkpoint.save();
    return postMessage({ prepared: true });
  }
  postMessage({ started: true });
  const result = JSON.parse(perform(JSON.stringify(job)));
  const modules = newModules();
  const reusable = checkpoint.canRestore && !REACHES_JAVASCRIPT.test(job.code);
  printTail();
  postMessage({ result, reusable });
  if (!reusable) return;
  checkpoint.restore();
  if (modules) {
    preload(modules); // untouched, so that the next run need not import them
    checkpoint.save();
  }
};
