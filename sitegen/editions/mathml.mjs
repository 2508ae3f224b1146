// Reads a JSON list of [tex, display], and answers with the MathML of each.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import MathJax from "mathjax";

await MathJax.init({
  loader: { load: ["input/tex"], require: createRequire(import.meta.url) },
  tex: { packages: { "[-]": ["noundefined", "newcommand", "require"] } },
});
const convert = ([tex, display]) =>
  MathJax.tex2mml(tex, { display }).replace(/\n *| data-latex[\w-]*="[^"]*"/g, "");
process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(convert)));
