// A field shows what Python last rendered, except while the user is still typing in it.

/** @typedef {string | number | boolean} Shown */
/** @type {WeakMap<Element, Shown>} */
const rendered = new WeakMap();
/** @type {EventTarget | null} The field with typing that Python has not yet heard of. */
let unreported = null;

/** @param {Element} element @param {Shown | undefined} value */
export function showInField(element, value) {
  if (value === undefined) return;
  rendered.set(element, value);
  if (element === unreported && element === document.activeElement) return;
  const field = /** @type {HTMLInputElement} */ (element);
  if (typeof value === "boolean") field.checked = value;
  else if (String(field.value) !== String(value)) field.value = String(value);
}

/** @param {Element} field Python has heard it, and may have refused what it holds. */
export function settleField(field) {
  if (field === unreported) unreported = null;
  showInField(field, rendered.get(field));
}

/** @param {Element} element Whether Ctrl+Z there means the typing, rather than the page's last change. */
export function isBeingTypedIn(element) {
  return element === unreported || element.matches("textarea, [data-live]");
}

document.addEventListener(
  "input",
  ({ target }) => {
    unreported = target;
  },
  true,
);
