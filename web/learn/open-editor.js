import { element } from "../dom/patch.js";

/**
 * Load the editor and put it in `host`. `done` gets it, or null if it could not be loaded.
 * @param {string} host @param {() => string} source
 * @param {(source: string) => void} changed @param {() => void} submitted
 * @param {(editor: object | null) => void} done
 */
export function openEditor(host, source, changed, submitted, done) {
  import("./editor.js")
    .then(({ makeEditor }) => makeEditor(element(host), source(), changed, submitted))
    .then(done, () => done(null));
}
