// Boots Pyodide and passes requests to tilescope.service, one at a time and in order.
import { capMemory } from "../learn/memory-cap.js";
import { keepBuiltTables, provideTables } from "./tables.js";

const SITE = new URL("../", import.meta.url);
const RUNTIME = new URL(`${LAYOUT.runtime}/`, SITE).href;
const plainFetch = self.fetch.bind(self);
const loader = import(`${RUNTIME}pyodide.mjs`);
loader.catch(() => {}); // Reported by boot(), when there is someone to tell.
let received = 0;

/** @param {string} kind @param {string} text @param {Record<string, Uint8Array>} [arrays] */
function tell(kind, text, arrays = {}) {
  self.postMessage({ kind, text, arrays }, { transfer: Object.values(arrays).map((array) => array.buffer) });
}

/** @param {unknown} error */
function die(error) {
  tell("died", String(error).trim().split("\n").at(-1) ?? "");
}

/** @param {Response} response */
async function countBytes(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const percent = () => Math.min(100, Math.floor((100 * received) / LAYOUT.solverBytes));
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const before = percent();
    received += chunk.value.length;
    if (percent() > before) tell("progress", String(percent()));
  }
}

/**
 * Pyodide waits for ever on a failed download, so failures are reported from here.
 * @type {typeof fetch}
 */
async function watchedFetch(url, settings) {
  const response = await plainFetch(url, settings).catch(() => null);
  if (!response?.ok) {
    die(`${String(url).split("/").at(-1)} could not be downloaded`);
    return new Promise(() => {});
  }
  countBytes(response.clone()).catch(die);
  return String(url).endsWith(".gz") ? inflated(response) : response;
}

/** @param {Response} response Some hosts mark a .gz file as encoded, and then it arrives inflated. */
async function inflated(response) {
  const file = new Uint8Array(await response.arrayBuffer());
  if (file[0] !== 0x1f) return new Response(file);
  return new Response(new Response(file).body?.pipeThrough(new DecompressionStream("gzip")));
}

async function boot() {
  self.fetch = watchedFetch;
  const solver = watchedFetch(new URL("solver.zip.gz", import.meta.url)).then((file) => file.arrayBuffer());
  const { loadPyodide } = await loader;
  const pyodide = await loadPyodide({
    indexURL: RUNTIME,
    stdLibURL: `${RUNTIME}stdlib.zip.gz`,
    lockFileContents: LAYOUT.pyodideLock,
  });
  self.fetch = plainFetch;
  pyodide.FS.writeFile("/solver.zip", new Uint8Array(await solver));
  const handle = pyodide.runPython(`
import gc, sys
sys.path.insert(0, "/solver.zip")
import tilescope.service.searches
# A search makes millions of objects and no cycles, so collecting often only costs time.
gc.freeze()
gc.set_threshold(200_000)
gc.enable()
lambda operation, fields, file: tilescope.service.handle(operation, fields, None if file is None else file.to_bytes())`);

  const keeps = self.name !== "disposable";
  if (!keeps) capMemory();
  self.onmessage = ({ data }) => {
    try {
      const reply = handle(data.operation, data.fields, data.file ?? undefined);
      const [text, arrays] = reply.toJs({ dict_converter: Object.fromEntries });
      reply.destroy();
      tell("reply", text, arrays);
      if (keeps) keepBuiltTables(pyodide.FS, SITE);
    } catch (error) {
      die(error);
    }
  };
  tell("ready", "");
  if (keeps) await provideTables(pyodide.FS, SITE);
}

self.onmessage = () => boot().catch(die);
