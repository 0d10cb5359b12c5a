// Keeps a copy of Python's memory as it is once the solver is imported, for later workers to start from.
// It is only a short cut: storage may be denied, full or damaged, and then Python starts as on a first visit.

const SITE = new URL("../", import.meta.url);
// This folder is named by its content, which includes the runtime's name, so no other release finds the copy.
const KEY = new URL("python.snapshot", import.meta.url);
const DIGEST_HEADER = "x-sha-256";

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
  const content = new Uint8Array(await kept.arrayBuffer());
  if ((await digestOf(content)) !== kept.headers.get(DIGEST_HEADER)) throw new Error("Damaged snapshot");
  return content;
}

/** @param {Uint8Array<ArrayBuffer>} content It replaces those of other releases. */
export async function keepSnapshot(content) {
  try {
    const cache = await openCache();
    for (const request of await cache.keys()) await cache.delete(request);
    await cache.put(KEY, new Response(content, { headers: { [DIGEST_HEADER]: await digestOf(content) } }));
  } catch {}
}
