import { downloadArchive } from "./worker/downloads.js";

const NEWLINE = 10;

/** @param {Uint8Array} archive As tools/site/page_bytecode.py packs it. */
function unpack(archive) {
  let end = archive.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  return Object.fromEntries(
    sizes.map(([path, size]) => {
      end += size;
      return [path, archive.subarray(end - size, end)];
    }),
  );
}

/**
 * Start PyScript, which runs index.html's Python with the page's modules in place.
 * @param {() => void} onDownloaded
 */
export async function startPyScript(onDownloaded) {
  // PyScript opens IndexedDB as it loads, which throws where storage is denied. Nothing here uses it.
  Object.defineProperty(window, "indexedDB", { value: { open: () => ({}) }, configurable: true });
  // A failure is left unhandled, once, for the guard to report. Python then never starts.
  /** @type {Promise<Record<string, Uint8Array>>} */
  const modules = new Promise((resolve) => {
    downloadArchive(new URL("page.gz", import.meta.url))
      .then(unpack)
      .then(resolve);
  });
  const { hooks } = await import(new URL(`../${LAYOUT.runtime}/core.js`, import.meta.url).href);

  // It also turns hooks for its own workers into code, which would need 'unsafe-eval'. None is used.
  for (const callbacks of Object.values(hooks.worker)) Object.assign(callbacks, { add() {} }).clear();

  // Its own [files] setting takes a request a module, or a fifth of a second to unpack an archive.
  /** @param {{interpreter: any}} python */
  const writeModules = async ({ interpreter: { FS } }) => {
    const files = await modules;
    onDownloaded();
    const folders = new Set(Object.keys(files).map((path) => path.replace(/[^/]*$/, "")));
    for (const folder of folders) FS.mkdirTree(`/${folder}`);
    for (const [path, content] of Object.entries(files)) {
      FS.writeFile(`/${path}`, content, { canOwn: true });
    }
  };
  hooks.main.onReady.add(writeModules);
}
