// Stands between Pyodide and the network while it starts.
import { inflated, respond } from "./downloads.js";
import { compileInterpreter } from "./interpreter.js";

// The page renders at each report, and on few cores that takes time from the start itself.
const REPORT_MS = 250;
const plainFetch = self.fetch.bind(self);

/**
 * Do some work that downloads, and say how much of the solver has come. Pyodide waits for ever on a failed
 * download, so that ends the work from here.
 * @template Result
 * @param {() => Promise<Result>} work @param {((percent: number) => void) | null} onProgress
 * @returns {Promise<Result>}
 */
export function watchingDownloads(work, onProgress) {
  let [received, reportedAt] = [0, performance.now()];
  const percent = () => Math.min(100, Math.floor((100 * received) / LAYOUT.solverBytes));

  /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} onward */
  function count(chunk, onward) {
    onward.enqueue(chunk);
    received += chunk.length;
    if (percent() < 100 && performance.now() - reportedAt < REPORT_MS) return;
    reportedAt = performance.now();
    onProgress?.(percent());
  }

  /** @param {string} url Its bytes are counted as they pass, since reading a clone would copy them all. */
  async function download(url) {
    const response = await respond(url);
    if (!onProgress) return response;
    return new Response(response.body?.pipeThrough(new TransformStream({ transform: count })), response);
  }

  return new Promise((resolve, reject) => {
    /** @param {string} url */
    async function fetchForPyodide(url) {
      try {
        if (String(url).endsWith(".wasm")) return await compileInterpreter(() => download(url));
        return await inflated(await download(url));
      } catch (error) {
        reject(error);
        return new Promise(() => {});
      }
    }

    Object.assign(self, { fetch: fetchForPyodide });
    work()
      .then(resolve, reject)
      .finally(() => {
        self.fetch = plainFetch;
      });
  });
}
