// Keeps each canvas of the open lesson painted.
import { Surface } from "../canvas/surface.js";
import { element } from "../dom/patch.js";
import { paintGraphFigure } from "./graph.js";
import { paintGridFigure } from "./grid.js";
import { watchGrid } from "./grid-gestures.js";
import { Moment } from "./moment.js";
import { paintTreeFigure } from "./tree.js";

const PAINTERS = { graph: paintGraphFigure, grid: paintGridFigure, tree: paintTreeFigure };

export class Picture {
  cursor = -1;

  /** @param {HTMLCanvasElement} canvas @param {import("./moment.js").View} view @param {import("./moment.js").Drawing} drawing */
  constructor(canvas, view, drawing) {
    this.view = view;
    this.drawing = drawing;
    /** @type {Surface} */
    this.surface = new Surface(canvas, () => this.#paint());
    if (view.kind === "grid") watchGrid(this);
  }

  #paint() {
    const { view, drawing } = this;
    PAINTERS[view.kind](this.surface, drawing, new Moment(drawing.tree, view.step), view, this.cursor);
    return false;
  }
}

/** @type {Map<HTMLCanvasElement, Picture>} */
const pictures = new Map();

/** @param {string} name The canvas. @param {string} viewJson @param {string} drawingJson */
export function paintFigure(name, viewJson, drawingJson) {
  for (const old of pictures.keys()) {
    if (old.isConnected) continue;
    old.width = 0; // iOS has little room for canvases, and is slow to take it back.
    pictures.delete(old);
  }
  const canvas = /** @type {HTMLCanvasElement} */ (element(name));
  const [view, drawing] = [JSON.parse(viewJson), JSON.parse(drawingJson)];
  const picture = pictures.get(canvas) ?? new Picture(canvas, view, drawing);
  pictures.set(canvas, Object.assign(picture, { view, drawing }));
  picture.surface.request();
}
