// A small graph as a still picture, with the nodes that a search has taken numbered in turn.
import { paintStill } from "../../canvas/still.js";
import { paintGraph } from "./painter.js";
import { fitted, GraphPicture } from "./picture.js";

/** @typedef {{graph: import("./picture.js").Graph, taken: number[]}} StillGraph */

const SIZE = { width: 380, height: 250 };

/** @param {HTMLCanvasElement} canvas @param {StillGraph} still */
export function paintGraphThumbnail(canvas, { graph, taken }) {
  /** @type {Map<number, number[]>} */
  const turns = new Map();
  for (const [at, node] of taken.entries()) turns.set(node, [...(turns.get(node) ?? []), at + 1]);
  const camera = fitted(graph, SIZE);
  const picture = new GraphPicture(graph, { ...camera, scale: Math.min(camera.scale, 1) }, SIZE);
  const unmarked = { waiting: new Set(), pathNodes: new Set(), pathEdges: new Set() };
  const marks = { ...unmarked, turns, current: taken.at(-1) ?? -1, chosenNode: -1, chosenEdge: -1 };
  paintStill(canvas, SIZE, (pen) => paintGraph(pen, picture, marks));
}
