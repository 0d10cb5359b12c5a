// Downloads of Pyodide, and of the archives of Python code.

const plainFetch = self.fetch.bind(self);

/** @param {Response} response Some hosts mark a .gz file as encoded, and then it arrives inflated. */
async function inflated(response) {
  const file = new Uint8Array(await response.arrayBuffer());
  if (file[0] !== 0x1f) return new Response(file);
  return new Response(new Response(file).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {RequestInfo | URL} url */
async function respond(url) {
  const response = await plainFetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`${String(url).split("/").at(-1)} could not be downloaded`);
  return response;
}

/** @param {URL} url */
export async function downloadArchive(url) {
  return new Uint8Array(await (await inflated(await respond(url))).arrayBuffer());
}

/**
 * Do some work that downloads, and say how much of the solver has come. Pyodide waits for ever on a failed
 * download, so that ends the work from here.
 * @template Result
 * @param {() => Promise<Result>} work @param {((percent: number) => void) | null} onProgress
 * @returns {Promise<Result>}
 */
export function watchingDownloads(work, onProgress) {
  let received = 0;
  const percent = () => Math.min(100, Math.floor((100 * received) / LAYOUT.solverBytes));

  /** @param {Response} response */
  async function countBytes(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const before = percent();
      received += chunk.value.length;
      if (percent() > before) onProgress?.(percent());
    }
  }

  return new Promise((resolve, reject) => {
    self.fetch = async (url) => {
      try {
        const response = await respond(url);
        if (onProgress) countBytes(response.clone()).catch(reject);
        return String(url).endsWith(".gz") ? await inflated(response) : response;
      } catch (error) {
        reject(error);
        return new Promise(() => {});
      }
    };
    work()
      .then(resolve, reject)
      .finally(() => {
        self.fetch = plainFetch;
      });
  });
}
