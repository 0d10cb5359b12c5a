// Keeps a copy of Python's memory as it is once the solver is imported, for later workers to start from.
// It is only a short cut: storage may be denied, full or damaged, and then Python starts as on a first visit.

const SITE = new URL("../", import.meta.url);
// This folder is named by its content, which includes the runtime's name, so no other release finds the copy.
const KEY = new URL("python.snapshot", import.meta.url);
const DIGEST_HEADER = "x-sha-256";
// Most of the memory is zeros, so only the pages that hold something are kept. This header says where they go.
const LAYOUT_HEADER = "x-pages";
const PAGE_BYTES = 65536;

// Forks on one host share its storage, so the name has the path.
const openCache = async () => caches.open(`tilescope-snapshot:${SITE.pathname}`);

/** @param {Uint8Array<ArrayBuffer>} content */
async function digestOf(content) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", content)).join(" ");
}

/** Whether a snapshot could be kept here at all. */
export const canKeepSnapshot = () =>
  openCache().then(
    () => true,
    () => false,
  );

export async function findSnapshot() {
  try {
    return await (await openCache()).match(KEY);
  } catch {
    return undefined;
  }
}

/** @param {Response} kept Damaged memory could give wrong answers, not just errors, so it is checked. */
export async function readSnapshot(kept) {
  const pages = new Uint8Array(await kept.arrayBuffer());
  const digest = digestOf(pages);
  /** @type {{length: number, starts: number[]}} */
  const { length, starts } = JSON.parse(kept.headers.get(LAYOUT_HEADER) ?? "");
  const snapshot = new Uint8Array(length);
  for (const [at, start] of starts.entries()) {
    snapshot.set(pages.subarray(at * PAGE_BYTES, (at + 1) * PAGE_BYTES), start);
  }
  if ((await digest) !== kept.headers.get(DIGEST_HEADER)) throw new Error("Damaged snapshot");
  return snapshot;
}

/** @param {Uint8Array} page */
function isUsed(page) {
  const words = new Int32Array(page.buffer, page.byteOffset, page.length / 4);
  for (let at = 0; at < words.length; at++) if (words[at]) return true;
  return false;
}

/** @param {Uint8Array<ArrayBuffer>} snapshot It replaces those of other releases. */
export async function keepSnapshot(snapshot) {
  try {
    const page = (/** @type {number} */ start) => snapshot.subarray(start, start + PAGE_BYTES);
    const every = Array.from({ length: Math.ceil(snapshot.length / PAGE_BYTES) }, (_, at) => at * PAGE_BYTES);
    const starts = every.filter((start) => isUsed(page(start)));
    const pages = new Uint8Array(await new Blob(starts.map(page)).arrayBuffer());
    const layout = JSON.stringify({ length: snapshot.length, starts });
    const headers = { [DIGEST_HEADER]: await digestOf(pages), [LAYOUT_HEADER]: layout };
    const cache = await openCache();
    for (const request of await cache.keys()) await cache.delete(request);
    await cache.put(KEY, new Response(pages, { headers }));
  } catch {}
}
