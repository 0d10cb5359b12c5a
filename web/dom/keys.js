// Keys, pastes and drops that no field, canvas or dialog has a use for.
import { isBeingTypedIn } from "./fields.js";

/** @param {(key: string) => boolean} hear It gets a key's name, or "Ctrl+z" or "Ctrl+y", and says if it used it. */
export function onKey(hear) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || event.altKey || !event.key || target.closest("dialog")) return;
    const key = event.ctrlKey || event.metaKey ? shortcut(event, target) : plainKey(event, target);
    if (key && hear(key)) event.preventDefault();
  });
}

/** @param {KeyboardEvent} event @param {Element} target */
function shortcut({ key, shiftKey }, target) {
  const letter = key.toLowerCase();
  if (!["z", "y"].includes(letter) || isBeingTypedIn(target)) return "";
  return letter === "z" && !shiftKey ? "Ctrl+z" : "Ctrl+y";
}

/** @param {KeyboardEvent} event @param {Element} target */
function plainKey({ key }, target) {
  // A lecturer's clicker sends these, wherever the focus is.
  if (key === "PageUp" || key === "PageDown") return target.closest("textarea") ? "" : key;
  return target.closest("input:not([type=checkbox]), select, textarea") ? "" : key;
}

/** @param {() => boolean} wanted @param {(text: string, files: File[]) => void} hear */
export function onImport(wanted, hear) {
  document.addEventListener("paste", (event) => {
    if (/** @type {Element} */ (event.target).closest("input, textarea, dialog") || !wanted()) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    const text = event.clipboardData?.getData("text") ?? "";
    hear(text, text ? [] : [...(event.clipboardData?.files ?? [])]);
  });
  document.addEventListener("dragover", (event) => wanted() && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (event.defaultPrevented || !wanted()) return;
    event.preventDefault();
    hear(event.dataTransfer?.getData("text") ?? "", [...(event.dataTransfer?.files ?? [])]);
  });
}
