// Files and the clipboard. Either may be denied, and neither may break the page.

/** @param {string} name @param {string} type @param {BlobPart} content */
export function download(name, type, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {Blob} file @param {number} most @param {(content: Uint8Array | null) => void} done */
export function readFile(file, most, done) {
  file
    .slice(0, most)
    .arrayBuffer()
    .then(
      (content) => done(new Uint8Array(content)),
      () => done(null),
    );
}

/** @param {string} text @param {(copied: boolean) => void} done */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return done(false);
  }
  done(true);
}

/** @param {string} name A text field. */
export function select(name) {
  /** @type {HTMLTextAreaElement} */ (document.getElementById(name)).select();
}
