// The page's one Python. It starts in a worker when a reader edits or runs something,
// and does one job at a time: a new job stops the one before.
let worker = null;
let current = null;
let progress = null; // the share downloaded, until Python has started
let hasFailed = false;

function end(outcome, keepWorker) {
  if (!keepWorker) {
    worker.onmessage = worker.onerror = null;
    worker.terminate(); // the only way out of an endless loop
    worker = null;
  }
  const ended = current;
  current = null;
  ended?.resolve(outcome);
}

function receive({ data }) {
  progress = data.progress ?? null;
  hasFailed = "error" in data && !current?.started;
  if ("result" in data) end({ result: data.result }, data.reusable);
  else if ("error" in data) {
    end({ problem: current?.started ? "crashed" : "failed", detail: data.error }, false);
  } else if (current) {
    current.started ||= "started" in data;
    current.listen(data);
  }
}

function start() {
  progress = 0;
  worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ data: { error: event.message ?? "" } });
  };
}

// Get ready for a job that is likely to come. It is only a guess, so it is not made
// for one who saves data, nor again after a download has failed.
export function warmPython(job) {
  if (worker || hasFailed || navigator.connection?.saveData) return;
  start();
  worker.postMessage({ expected: job });
}

export function stopPython() {
  if (current) end({ problem: "stopped" }, false);
}

// Resolves to { result } or { problem }. On the way, listen() is given
// { progress } while Python loads, { started }, and { text } for what is printed.
export function askPython(job, listen) {
  stopPython();
  if (!worker) start();
  if (progress !== null) listen({ progress });
  worker.postMessage({ job });
  return new Promise((resolve) => (current = { resolve, listen }));
}
