// A small graph as a still picture, with the nodes that a search has taken numbered in turn.
import { paintGraph } from "../puzzles/graph/painter.js";
import { fitted, GraphPicture } from "../puzzles/graph/picture.js";

/** @typedef {{graph: import("../puzzles/graph/picture.js").Graph, taken: number[]}} StillGraph */

export const STILL_SIZE = { width: 380, height: 250 };

/** @param {import("../canvas/pens.js").Pen} pen @param {StillGraph} still */
export function paintStillGraph(pen, { graph, taken }) {
  /** @type {Map<number, number[]>} */
  const turns = new Map();
  for (const [at, node] of taken.entries()) turns.set(node, [...(turns.get(node) ?? []), at + 1]);
  const camera = fitted(graph, STILL_SIZE);
  const picture = new GraphPicture(graph, { ...camera, scale: Math.min(camera.scale, 1) }, STILL_SIZE);
  const unmarked = { waiting: new Set(), pathNodes: new Set(), pathEdges: new Set() };
  paintGraph(pen, picture, {
    ...unmarked,
    turns,
    current: taken.at(-1) ?? -1,
    chosenNode: -1,
    chosenEdge: -1,
  });
}
