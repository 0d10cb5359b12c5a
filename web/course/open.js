// The course costs a visit nothing until a lesson is opened: its text and its painters load then.

/** @type {typeof import("./figures.js") | null} */
let figures = null;

/** @param {string} name @param {(name: string, text: string | null) => void} done Null if it could not be loaded. */
export async function fetchLesson(name, done) {
  let text = null;
  try {
    const response = await fetch(new URL(`course/${name}.json`, import.meta.url));
    // A browser remembers a failed import, so it is tried only once the network is known to work.
    if (response.ok) [text, figures] = await Promise.all([response.text(), import("./figures.js")]);
  } catch {
    // The page says so, and offers to try again.
  }
  done(name, text);
}

/** @param {string} name @param {string} view @param {string} drawing */
export const paintFigure = (name, view, drawing) => figures?.paintFigure(name, view, drawing);
