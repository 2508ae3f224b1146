"""The form for the required fields. The service makes every check but one: the form
turns what was typed into numbers.
"""

HOUSE_FORM_STYLE = """
  form, #fields { display: grid; gap: 1rem; grid-template-columns: minmax(0, 1fr) }
  label, legend { font-weight: 600; padding: 0 }
  fieldset { border: 0; margin: 0; padding: 0 }
  fieldset label { font-weight: 400; display: inline-block;
    padding: .6rem 1rem .6rem 0 }
  .field p { margin: 0 }
  .hint, .converted, .basis { color: var(--quiet); font-size: .9rem }
  .entry { display: flex; align-items: center; gap: .6rem; margin-top: .2rem }
  .entry input, select { font: inherit; box-sizing: border-box; min-height: 44px;
    padding: 0 .5rem; border: 1px solid var(--quiet); border-radius: 4px;
    background: Canvas; color: CanvasText; width: 10rem; min-width: 0 }
  #neighborhood { width: 100%; max-width: 24rem }
  .entry [aria-invalid] { border: 2px solid var(--bad) }
  .error { color: var(--bad); font-weight: 600 }
  .buttons { display: flex; flex-wrap: wrap; gap: .6rem }
  [type=submit] { background: #1259b0; border-color: #1259b0; color: white }
  #result { margin: 1rem 0; scroll-margin: 1rem }
  #result:not(:empty) { border: 1px solid var(--quiet); border-radius: 4px;
    padding: .4rem 1rem }
  #result p, #result ul { margin: .4rem 0 }
  #result ul { padding-left: 1.2rem }
  .price { font-size: 1.8rem; font-weight: 700 }
  .warnings { border-left: 4px solid #c77700; background: #c7770022;
    padding: .2rem .7rem }
"""

# It uses `add`, `headers` and `page`, which docs_page.py defines.
HOUSE_FORM_SCRIPT = r"""
const form = document.querySelector("form"), result = document.querySelector("#result");
const AREAS = ["area", "lot_area", "total_bsmt_sf"], names = Object.keys(page.fields);
const asked = new URLSearchParams(location.search).get("language");
let chinese = (asked ?? navigator.language).startsWith("zh"), turn = 0, sent = false;
const language = () => chinese ? "zh" : "en";
const say = (key, ...values) =>
  page.words[key][+chinese].replace(/\{(\d)\}/g, (_, i) => values[i]);
const title = name => page.fields[name][0][+chinese];
const grouped = x => x.toLocaleString("en-US");
const part = (name, kind) => document.getElementById(`${name}-${kind}`);
const inMetres = () => form.units.value === "metres";

for (const name of names) {
  const box = add(form.querySelector("#fields"), "div", "", { className: "field" });
  const note = kind => add(box, "p", "", { id: `${name}-${kind}`, className: kind });
  add(box, "label", "", { htmlFor: name, id: `${name}-label` });
  note("hint");
  const entry = add(box, "div", "", { className: "entry" });
  const choices = page.choices[name];
  const tag = choices ? "select" : "input";
  const input = add(entry, tag, "", { id: name, required: true });
  const described = ["hint", "converted", "error"].map(kind => `${name}-${kind}`);
  input.setAttribute("aria-describedby", described.join(" "));
  if (choices) {
    add(input, "option", "", { value: "" }).dataset.say = "choose";
    for (const [value, text] of choices) add(input, "option", text, { value });
  } else {
    input.inputMode = AREAS.includes(name) ? "decimal" : "numeric";
  }
  if (AREAS.includes(name)) {
    add(entry, "span", "", { id: `${name}-unit` });
    input.setAttribute("aria-labelledby", `${name}-label ${name}-unit`);
  }
  note("converted");
  note("error");
}
add(form.neighborhood, "option", "", { value: "unlisted" }).dataset.say = "unlisted";

// "1,500" and "1 500" are thousands. "1,5" and "1.500" each have two readings.
function typedNumber(name) {
  const text = form[name].value.normalize("NFKC").replace("。", ".").trim();
  const decimal = /^(\d+|[1-9]\d{0,2}([, ]\d{3})+)(\.\d*)?$/.test(text);
  const number = decimal && !/^\d{1,3}\.\d{3}$/.test(text)
    ? Number(text.replace(/[, ]/g, "")) : NaN;
  return AREAS.includes(name) || Number.isInteger(number) ? number : NaN;
}

function fieldValue(name) {
  if (name === "neighborhood") return form[name].value || NaN;
  const number = typedNumber(name);
  return AREAS.includes(name) && inMetres() ? Math.round(number * page.feet) : number;
}

function showWords() {
  document.documentElement.lang = chinese ? "zh-Hans" : "en";
  document.title = say("title");
  for (const node of document.querySelectorAll("[data-say]"))
    node.textContent = say(node.dataset.say);
  const [textContent, lang] = chinese ? ["English", "en"] : ["中文", "zh-Hans"];
  Object.assign(document.querySelector("#language"), { textContent, lang });
  for (const name of names) {
    part(name, "label").textContent = title(name);
    part(name, "hint").textContent = page.fields[name][1][+chinese];
  }
  for (const name of AREAS) {
    const feet = inMetres() && fieldValue(name);
    part(name, "unit").textContent = say(form.units.value);
    part(name, "converted").textContent =
      feet ? `= ${grouped(feet)} ${say("feet")}` : "";
  }
}

function mark(name, text) {
  part(name, "error").textContent = text;
  form[name].ariaInvalid = text ? "true" : null;
}

// The service's message, with the form's names for the fields and in the form's unit.
function explain({ field, message, kind }) {
  if (kind === "metres" && inMetres()) return say("small", typedNumber(field));
  if (kind === "new word") return say("noPlace");
  const gap = chinese ? " ?" : "";  // Chinese puts spaces only round Latin text
  const pattern = new RegExp(`${gap}\\b(${names.join("|")})\\b${gap}`, "g");
  const named = message.replace(pattern, (_, name) => title(name));
  const more = kind === "metres" ? say("switch")
    : AREAS.includes(field) && inMetres() ? say("inFeet") : "";
  return (named + say("stop") + more).trim();
}

function showErrors(errors, focus) {
  for (const [name, text] of errors) mark(name, text);
  const wrong = names.filter(name => form[name].ariaInvalid);
  const list = wrong.map(title).join(say("comma"));
  add(result, "p", say("refused", list), { className: "error" });
  if (!focus) return;
  form[wrong[0]].focus({ preventScroll: true });
  form[wrong[0]].scrollIntoView({ block: "center" });
}

function showAnswer({ price, low, high, warnings }, focus) {
  const dollars = x => grouped(Number(x.toPrecision(3)));  // more digits mean nothing
  add(result, "p", say("price", dollars(price)), { className: "price" });
  add(result, "p", say("interval", dollars(low), dollars(high)));
  if (warnings.length) {
    const box = add(result, "div", "", { className: "warnings" });
    add(box, "strong", say("warnings"));
    const list = add(box, "ul");
    for (const w of warnings)
      add(list, "li", title(w.field) + say("colon") + explain(w));
  }
  add(result, "p", say("basis", page.years), { className: "basis" });
  if (focus) result.scrollIntoView({ block: "nearest" });
}

async function estimate(focus) {
  const mine = ++turn, house = {}, errors = new Map();
  sent = true;
  result.replaceChildren();
  for (const name of names) {
    mark(name, "");
    const value = fieldValue(name), fault = AREAS.includes(name) ? "digits" : "whole";
    if (typeof value === "string" || Number.isFinite(value)) house[name] = value;
    else errors.set(name, say(form[name].value.trim() ? fault : "blank"));
  }
  let answer;
  try {
    const request = { method: "POST", headers, body: JSON.stringify(house) };
    answer = await (await fetch(`predict?language=${language()}`, request)).json();
  } catch {
    answer = null;
  }
  if (mine !== turn) return;  // the form has changed since
  for (const error of answer?.errors ?? [])
    for (const name of [error.field, ...error.others ?? []])
      if (names.includes(name) && !errors.has(name)) errors.set(name, explain(error));
  if (errors.size) showErrors(errors, focus);
  else if (answer?.price) showAnswer(answer, focus);
  else add(result, "p", say("down"), { className: "error" });
}

// A price never stands beside facts that it was not made from.
function edited(changed) {
  turn++;
  sent = false;
  result.replaceChildren();
  for (const name of changed) mark(name, "");
  showWords();
}

form.onsubmit = event => { event.preventDefault(); estimate(true); };
form.oninput = ({ target }) => edited(target.name === "units" ? AREAS : [target.id]);
document.querySelector("#example").onclick = () => {
  form.units.value = "feet";
  for (const name of names) form[name].value = page.example[name];
  edited(names);
};
document.querySelector("#language").onclick = () => {
  chinese = !chinese;
  history.replaceState(null, "", `?language=${language()}`);
  showWords();
  if (sent) estimate(false);
  else edited(names);
};
showWords();
"""
