// A tidy tree in the manner of Reingold and Tilford, on typed arrays and without recursion: a child's
// index is above its parent's, so one backward pass meets every subtree before its root.
import { DISCARDED, DUPLICATE, REPLACED, WAITING } from "./store.js";

/**
 * @typedef {object} Layout Positions are in slots across and rows down, and are indexed by node - from.
 * @property {number} from
 * @property {number} to
 * @property {Float64Array} x
 * @property {Int32Array} row -1 for a hidden node.
 * @property {Int32Array} order The shown nodes, row after row, each from left to right.
 * @property {number[]} rowStart Where each row begins and ends in `order`.
 * @property {number[]} rowEnd
 * @property {number} left
 * @property {number} right
 */

/** A large tree is laid out over several frames, this many nodes at a time. */
const SLICE = 0x1fff;

/** Working columns, kept between layouts so that a growing tree makes little garbage. */
export class LayoutScratch {
  #whole = new Int32Array(0);
  #real = new Float64Array(0);

  /** @param {number} count */
  columns(count) {
    if (this.#whole.length < 6 * count) {
      this.#whole = new Int32Array(9 * count);
      this.#real = new Float64Array(5 * count);
    }
    const [first, last, next, thread, leftEnd, rightEnd] = [0, 1, 2, 3, 4, 5].map((at) =>
      this.#whole.subarray(at * count, (at + 1) * count).fill(-1),
    );
    const [threadX, leftEndX, rightEndX] = [0, 1, 2].map((at) =>
      this.#real.subarray(at * count, (at + 1) * count).fill(0),
    );
    return { first, last, next, thread, leftEnd, rightEnd, threadX, leftEndX, rightEndX };
  }
}

/**
 * Put each child of a node as far left as its subtree's outline allows, and the node above their middle.
 * @param {number} node @param {Float64Array} x Offsets from the parent.
 * @param {ReturnType<LayoutScratch["columns"]>} columns
 */
function joinChildren(node, x, columns) {
  const { first, last, next, thread, leftEnd, rightEnd, threadX, leftEndX, rightEndX } = columns;
  let before = first[node];
  let [deepLeft, deepLeftX] = [leftEnd[before], leftEndX[before]];
  let [deepRight, deepRightX] = [rightEnd[before], rightEndX[before]];
  for (let child = next[before]; child >= 0; before = child, child = next[child]) {
    let [right, rightX, left, leftX, place] = [before, x[before], child, 0, 0];
    while (right >= 0 && left >= 0) {
      place = Math.max(place, rightX - leftX + 1);
      rightX += last[right] >= 0 ? x[last[right]] : threadX[right];
      right = last[right] >= 0 ? last[right] : thread[right];
      leftX += first[left] >= 0 ? x[first[left]] : threadX[left];
      left = first[left] >= 0 ? first[left] : thread[left];
    }
    x[child] = place;
    // A thread carries the shallower side's outline on into the deeper side.
    if (right >= 0) {
      thread[rightEnd[child]] = right;
      threadX[rightEnd[child]] = rightX - place - rightEndX[child];
      continue;
    }
    if (left >= 0) {
      thread[deepLeft] = left;
      threadX[deepLeft] = place + leftX - deepLeftX;
      deepLeft = leftEnd[child];
      deepLeftX = place + leftEndX[child];
    }
    deepRight = rightEnd[child];
    deepRightX = place + rightEndX[child];
  }
  const middle = x[before] / 2;
  for (let child = first[node]; child >= 0; child = next[child]) x[child] -= middle;
  leftEnd[node] = deepLeft;
  leftEndX[node] = deepLeftX - middle;
  rightEnd[node] = deepRight;
  rightEndX[node] = deepRightX - middle;
}

/**
 * @param {import("./store.js").TreeStore} store @param {number} step The tree is laid out as it was then.
 * @param {boolean} showDropped @param {LayoutScratch} scratch
 * @returns {Generator<void, Layout>}
 */
export function* layOut(store, step, showDropped, scratch) {
  const [from, to] = store.span(step);
  const count = to - from;
  const columns = scratch.columns(count);
  const { first, last, next, leftEnd, rightEnd } = columns;
  const [x, row, order] = [new Float64Array(count), new Int32Array(count).fill(-1), new Int32Array(count)];
  for (let node = count - 1; node >= 0; node--) {
    if ((node & SLICE) === SLICE) yield;
    const status = store.closed[from + node] <= step ? store.status[from + node] : WAITING;
    if (!showDropped && (status === DUPLICATE || status === DISCARDED || status === REPLACED)) continue;
    if (first[node] >= 0) joinChildren(node, x, columns);
    else leftEnd[node] = rightEnd[node] = node;
    const parent = store.parent[from + node] - from;
    if (parent < 0) continue;
    if (first[parent] < 0) last[parent] = node;
    next[node] = first[parent];
    first[parent] = node;
  }

  /** @type {[number, number][][]} */
  const bands = [];
  let placed = 0;
  for (const root of store.twoEnded && count > 1 ? [0, 1] : count ? [0] : []) {
    /** @type {[number, number][]} */
    const levels = [];
    let start = placed;
    order[placed++] = root;
    while (start < placed) {
      const end = placed;
      for (let at = start; at < end; at++) {
        if ((at & SLICE) === SLICE) yield;
        for (let child = first[order[at]]; child >= 0; child = next[child]) {
          x[child] += x[order[at]];
          order[placed++] = child;
        }
      }
      levels.push([start, end]);
      start = end;
    }
    bands.push(levels);
  }

  // The goal's tree hangs upside down under the start's, moved across so that the two meet.
  const [outward = [], homeward = []] = bands;
  const [near, far] = store.ends;
  const shift = far === undefined || far >= to || near >= to ? 0 : x[near] - x[far];
  for (let at = homeward[0]?.[0] ?? placed; at < placed; at++) x[order[at]] += shift;
  const rows = outward.concat(homeward.reverse());
  let [left, right] = [0, 0];
  rows.forEach(([start, end], index) => {
    for (let at = start; at < end; at++) row[order[at]] = index;
    left = Math.min(left, x[order[start]]);
    right = Math.max(right, x[order[end - 1]]);
  });
  const [rowStart, rowEnd] = [0, 1].map((side) => rows.map((band) => band[side]));
  return { from, to, x, row, order: order.subarray(0, placed), rowStart, rowEnd, left, right };
}

/**
 * The first place in a row's part of `order` whose node is not left of x.
 * @param {Layout} layout @param {number} row @param {number} x
 */
export function firstFrom(layout, row, x) {
  let [low, high] = [layout.rowStart[row], layout.rowEnd[row]];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (layout.x[layout.order[middle]] < x) low = middle + 1;
    else high = middle;
  }
  return low;
}
