// Reads a JSON list of [tex, display], and answers with the MathML of each.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import MathJax from "mathjax";

await MathJax.init({
  loader: { load: ["input/tex"], require: createRequire(import.meta.url) },
  tex: { packages: { "[-]": ["noundefined", "newcommand", "require"] } },
});
const answers = [];
for (const [tex, display] of JSON.parse(readFileSync(0, "utf8"))) {
  // Only the promise can wait for an extension, such as that of \boldsymbol.
  const mathml = await MathJax.tex2mmlPromise(tex, { display });
  answers.push(mathml.replace(/\n *| data-latex[\w-]*="[^"]*"/g, ""));
}
process.stdout.write(JSON.stringify(answers));
