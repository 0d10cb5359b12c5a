// Usage: node in-pyodide.mjs SCRIPT.py JOB SOURCE OUTPUT [STANDARD_LIBRARY.zip]
// Calls the script's main(job, source) in Pyodide, and saves the bytes that it returns.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { loadPyodide } from "pyodide";

const [script, job, source, output, stdLibURL] = process.argv.slice(2);
// A fixed seed keeps sets of constants in one order, so that the same source gives the same bytes.
// The columns of each instruction are a tenth of the download, and no message shows them.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", dirname(source));
pyodide.runPython(readFileSync(script, "utf8"));
writeFileSync(
  output,
  pyodide.globals
    .get("main")(job, `/source/${basename(source)}`)
    .toJs(),
);
