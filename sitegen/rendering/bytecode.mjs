// Usage: node bytecode.mjs SCRIPT FOLDER. Runs a script in Pyodide, in that folder.
// Bytecode is specific to a version of Python, so Pyodide itself has to make it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
pyodide.runPython(readFileSync(script, "utf8"));
