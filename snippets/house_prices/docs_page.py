"""The service's page: a form, and the endpoints to try. It needs no CDN."""

import json

from snippets.house_prices.checks import FEET_PER_SQUARE_METRE
from snippets.house_prices.form import HOUSE_FORM_SCRIPT, HOUSE_FORM_STYLE
from snippets.house_prices.form_words import FORM_FIELDS, FORM_WORDS
from snippets.house_prices.model import HousePriceModel
from snippets.house_prices.schemas import EXAMPLE_HOUSE
from snippets.house_prices.spelling import NEIGHBOURHOOD_NAMES

HOUSE_DOCS_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>House prices in Ames</title>
<style>
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif;
    --quiet: #595959; --bad: #b3261e }
  @media (prefers-color-scheme: dark) { :root { --quiet: #b4b4b4; --bad: #ff9d94 } }
  body { max-width: 42rem; margin: 1rem auto; padding: 0 1rem; overflow-wrap: anywhere }
  header { display: flex; justify-content: space-between; align-items: center;
    gap: 1rem }
  h1 { font-size: 1.5rem; line-height: 1.2; margin: 0 }
  section { border-top: 1px solid #8886; padding-bottom: 1rem }
  textarea, pre { width: 100%; box-sizing: border-box; font: 14px/1.4 monospace }
  pre { background: #8882; padding: .6rem; max-height: 22rem; overflow: auto }
  pre:empty { display: none }
  button { font: inherit; padding: 0 1rem; min-height: 44px; flex: none;
    border: 1px solid var(--quiet); border-radius: 4px; background: none;
    color: inherit; cursor: pointer }
  summary { cursor: pointer; padding: .6rem 0 }
  dt { font-family: monospace; font-weight: bold }
  dd { margin: 0 0 .4rem 1rem }
/* form style */
</style>
<header><h1 data-say="title">House prices in Ames</h1>
  <button id="language">中文</button></header>
<main>
  <noscript>This page needs JavaScript. 本页需要 JavaScript。</noscript>
  <p data-say="intro"></p>
  <form novalidate autocomplete="off">
    <fieldset><legend data-say="units"></legend>
      <label><input type="radio" name="units" value="feet" checked>
        <span data-say="feet"></span></label>
      <label><input type="radio" name="units" value="metres">
        <span data-say="metres"></span></label>
    </fieldset>
    <div id="fields"></div>
    <div class="buttons"><button type="submit" data-say="send"></button>
      <button type="button" id="example" data-say="example"></button></div>
  </form>
  <div id="result" role="status"></div>
  <details><summary data-say="api"></summary>
    <div id="api" lang="en"><p>Edit a request and send it. The full description is
      <a href="openapi.json">openapi.json</a>.</p></div>
  </details>
</main>
<script type="module">
const add = (parent, tag, textContent = "", more = {}) => parent.appendChild(
  Object.assign(document.createElement(tag), { textContent }, more));
const headers = { "Content-Type": "application/json" };
/* form script */

const main = document.querySelector("#api");
const spec = await (await fetch("openapi.json")).json();
const schemas = spec.components.schemas;

for (const [path, methods] of Object.entries(spec.paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    const section = add(main, "section");
    add(section, "h2", `${method.toUpperCase()} ${path}`);
    add(section, "p", operation.description);
    const body = operation.requestBody?.content["application/json"].schema;
    const editor = body && add(section, "textarea");
    if (editor) {
      const example = schemas[body.$ref.split("/").pop()].examples[0];
      editor.value = JSON.stringify(example, null, 2);
      editor.rows = editor.value.split("\\n").length;
      editor.ariaLabel = `Request for ${path}`;
      editor.spellcheck = false;
    }
    const button = add(section, "button", "Send");
    const output = add(section, "pre");
    output.ariaLive = "polite";
    button.onclick = async () => {
      try {
        const reply = await fetch("." + path, { method, headers, body: editor?.value });
        const answer = JSON.stringify(await reply.json(), null, 2);
        output.textContent = `${reply.status} ${reply.statusText}\\n${answer}`;
      } catch (error) {
        output.textContent = `No answer. Is the service still running? ${error}`;
      }
    };
  }
}

const fields = add(main, "section");
add(fields, "h2", "Fields");
for (const name of ["House", "HouseAnswer", "HouseNotes"]) {
  const details = add(fields, "details");
  add(details, "summary", name);
  const list = add(details, "dl");
  const { properties, required } = schemas[name];
  for (const field of new Set([...required, ...Object.keys(properties)])) {
    add(list, "dt", field + (required.includes(field) ? "" : " (optional)"));
    add(list, "dd", properties[field].description);
  }
}
</script>
</html>
"""


def house_page(model: HousePriceModel) -> str:
    places = model.features.known_words()["neighborhood"]
    named = [(code, NEIGHBOURHOOD_NAMES.get(code, code)) for code in places]
    ratings = [(n, n) for n in range(1, 11)]
    page = {
        "words": FORM_WORDS,
        "fields": FORM_FIELDS,
        "choices": {
            "neighborhood": sorted(named, key=lambda place: place[1]),
            "overall_qual": ratings,
            "overall_cond": ratings,
        },
        "example": EXAMPLE_HOUSE,
        "feet": FEET_PER_SQUARE_METRE,
        "years": "–".join(map(str, dict.fromkeys(model.about.get("years", "?")))),
    }
    data = json.dumps(page).replace("<", r"\u003c")  # no name can end the script
    html = HOUSE_DOCS_PAGE.replace("/* form style */", HOUSE_FORM_STYLE)
    return html.replace("/* form script */", f"const page = {data};{HOUSE_FORM_SCRIPT}")
