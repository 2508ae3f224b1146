// The boxes in which a reader runs a cell or checks an answer.
import { Draft } from "./draft.js";
import { carryEdits } from "./edited-copy.js";
import { askPython, stopPython, warmPython } from "./python.js";
import { isSolved, write } from "./storage.js";

const MOST_ROWS = 40;

function onEnter(event, run) {
  // Safari ends the composition before it sends the Enter that confirmed it.
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  if (event.ctrlKey || event.metaKey) return run.click();
  // Keep the indentation. Tab is left alone, for moving on by keyboard.
  const { value, selectionStart } = event.target;
  const line = value.slice(0, selectionStart).split("\n").pop();
  const indent = line.match(/^ */)[0] + (line.endsWith(":") ? "    " : "");
  document.execCommand("insertText", false, `\n${indent}`); // this keeps undo
}

for (const editor of document.querySelectorAll(".editor")) {
  const { kind, name } = editor.dataset;
  const words = JSON.parse(editor.dataset.words);
  const [text, output, progress, status, tick, run, stop, reset, undo] = [
    "textarea", "samp", "progress", "[role=status]", ".solved",
    "[name=run]", "[name=stop]", "[name=reset]", "[name=undo]",
  ].map((selector) => editor.querySelector(selector));
  const draft = new Draft(text, kind, name);
  const [firstOutput, firstRows, pane] = [output.textContent, text.rows, output.parentElement];
  let shownCode = draft.original;
  let passedCode = null;
  pane.tabIndex = 0;
  output.ariaLive = "polite";

  function showDraft(wasTyped) {
    if (draft.code !== shownCode) {
      // An error or a failed case stays in sight while the reader mends it.
      if (!wasTyped) output.textContent = draft.isEdited ? "" : firstOutput;
      output.querySelector(".passed")?.remove();
      if (!run.disabled) status.textContent = draft.isSaved ? "" : words.unsaved;
      shownCode = draft.code;
    }
    text.rows = Math.max(firstRows, Math.min(MOST_ROWS, draft.code.split("\n").length));
    undo.hidden = draft.discarded.length === 0;
    if (tick) tick.hidden = !(isSolved(name) || passedCode === draft.code);
  }

  function listen(news) {
    if ("text" in news) return output.append(news.text);
    progress.hidden = !("progress" in news);
    progress.value = news.progress ?? 0;
    const state = progress.hidden ? words.running : words.loading;
    if (status.textContent !== state) status.textContent = state;
  }

  // Resolves to the job's result, or to undefined once a problem has been shown.
  async function ask(action, code) {
    status.textContent = words.running;
    run.disabled = true;
    stop.disabled = false;
    const language = document.documentElement.lang;
    const { result, problem, detail } = await askPython({ action, name, code, language }, listen);
    status.textContent = words[problem] ?? "";
    status.title = detail ?? "";
    progress.hidden = stop.disabled = true;
    run.disabled = false;
    return result;
  }

  function showReport(report, passed) {
    if (/[^\n]$/.test(output.textContent)) output.append("\n");
    const element = document.createElement("span");
    element.className = passed ? "report passed" : "report";
    element.textContent = report;
    output.append(element);
    // Bring it into view within the pane, however much was printed above it.
    const below = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    pane.scrollTop += below - pane.clientHeight / 4;
  }

  run.addEventListener("click", async () => {
    const code = draft.code;
    output.textContent = "";
    const result = await ask(kind, code);
    if (!result) return;
    if (result.passed) {
      write("passed", name, (passedCode = code));
      if (code !== draft.code) return; // changed while it was being checked
      draft.save();
      showDraft(true);
    }
    if (result.report) showReport(result.report, result.passed);
    else status.textContent = output.textContent.trim() ? words.finished : words.silent;
  });
  stop.addEventListener("click", stopPython);
  reset.addEventListener("click", () => {
    stop.click();
    draft.reset();
    output.textContent = firstOutput;
    status.textContent = "";
  });
  undo.addEventListener("click", () => {
    stop.click();
    draft.undoReset();
    if (undo.hidden) reset.focus();
  });
  text.addEventListener("keydown", (event) => onEnter(event, run));
  // Only typing counts: to scroll, focus, select or come back to old edits is to read.
  text.addEventListener("input", () => warmPython({ action: kind, name, code: draft.original }));
  draft.follow(showDraft);
  if (kind === "cell") carryEdits(editor.closest(".embed"), draft, { ask, status, words });
}
