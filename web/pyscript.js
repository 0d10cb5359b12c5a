/** @param {string} text A character for each byte. */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * Start PyScript, which runs index.html's Python with the page's modules in place.
 * @param {() => void} onDownloaded
 */
export async function startPyScript(onDownloaded) {
  // PyScript opens IndexedDB as it loads, which throws where storage is denied. Nothing here uses it.
  Object.defineProperty(window, "indexedDB", { value: { open: () => ({}) }, configurable: true });
  const modules = fetch(new URL("page.json", import.meta.url)).then((file) => file.json());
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
      FS.writeFile(`/${path}`, bytesOf(content), { canOwn: true });
    }
  };
  hooks.main.onReady.add(writeModules);
}
