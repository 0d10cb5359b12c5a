// Downloads of the archives of Python code, for the page and the worker.

const plainFetch = self.fetch.bind(self);

/** @param {Response} response Some hosts mark a .gz file as encoded, and then it arrives inflated. */
export async function inflated(response) {
  const file = new Uint8Array(await response.arrayBuffer());
  if (file[0] !== 0x1f) return new Response(file);
  return new Response(new Response(file).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {RequestInfo | URL} url */
export async function respond(url) {
  const response = await plainFetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`${String(url).split("/").at(-1)} could not be downloaded`);
  return response;
}

/** @param {URL} url */
export async function downloadArchive(url) {
  return new Uint8Array(await (await inflated(await respond(url))).arrayBuffer());
}
