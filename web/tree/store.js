// The nodes of a search, in columns, as the worker sends them. search/trace.py describes the record.

export const [WAITING, DUPLICATE, CUT_OFF, EXPANDED, DISCARDED, REPLACED, PRUNED, GOAL, FORGOTTEN] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
const NEVER = 2 ** 31 - 1;
const MOVE_BASE = 512;
const REMEMBERED_CELLS = 400_000;

/**
 * @typedef {object} Subject What the search is of.
 * @property {string} title
 * @property {number} cols
 * @property {number[]} [start] Tiles; a maze has `agent` in their place.
 * @property {number[]} [goal]
 * @property {number} [agent]
 * @property {number} weight
 * @property {string} ranksBy
 * @property {boolean} informed
 */

/** @typedef {Map<number, {step: number, value: number}[]>} Timelines By node, oldest first. */

/** @param {Timelines} timelines @param {number} node @param {number} step @param {number} value */
function remember(timelines, node, step, value) {
  if (!timelines.has(node)) timelines.set(node, []);
  timelines.get(node)?.push({ step, value });
}

/** @param {Timelines} timelines @param {number} node @param {number} step */
function latest(timelines, node, step) {
  return timelines.size ? timelines.get(node)?.findLast((entry) => entry.step <= step) : undefined;
}

export class TreeStore {
  count = 0;
  parent = new Int32Array(0);
  move = new Int32Array(0);
  depth = new Int32Array(0);
  born = new Int32Array(0);
  closed = new Int32Array(0);
  /** What first became of each node, in the step `closed`. */
  status = new Int32Array(0);
  g = new Float64Array(0);
  h = new Float64Array(0);
  /** @type {number[]} The first node of each tree. */
  roots = [];
  /** @type {number[]} The node of step 1, 2, 3... */
  visits = [];
  /** @type {number[]} The last node of the solution in each tree. */
  ends = [];
  /** @type {Map<number, number[]>} */
  #boards = new Map();
  /** @type {Timelines} Only a search that forgets nodes changes one more than once. */
  #laterChanges = new Map();
  /** @type {Timelines} */
  #revaluations = new Map();

  /** @param {Subject} subject */
  constructor(subject) {
    this.subject = subject;
  }

  /**
   * @param {Float64Array} nodes Six numbers each.
   * @param {Int32Array} changes Node, status and step. @param {Float64Array} revaluations Node, f and step.
   */
  append(nodes, changes, revaluations) {
    this.#reserve(this.count + nodes.length / 6);
    for (let at = 0; at < nodes.length; at += 6) {
      const [node, parent] = [this.count++, nodes[at]];
      this.parent[node] = parent;
      this.move[node] = nodes[at + 1];
      this.g[node] = nodes[at + 2];
      this.h[node] = nodes[at + 3];
      this.born[node] = nodes[at + 4];
      this.status[node] = nodes[at + 5];
      this.closed[node] = nodes[at + 5] === WAITING ? NEVER : nodes[at + 4];
      this.depth[node] = parent < 0 ? 0 : this.depth[parent] + 1;
      if (parent < 0) this.roots.push(node);
    }
    for (let at = 0; at < changes.length; at += 3) {
      const [node, status, step] = [changes[at], changes[at + 1], changes[at + 2]];
      if (status === EXPANDED || status === GOAL) this.visits.push(node);
      if (this.closed[node] === NEVER) [this.status[node], this.closed[node]] = [status, step];
      else if (status !== GOAL || !this.twoEnded) remember(this.#laterChanges, node, step, status);
    }
    for (let at = 0; at < revaluations.length; at += 3) {
      remember(this.#revaluations, revaluations[at], revaluations[at + 2], revaluations[at + 1]);
    }
  }

  /** @param {number} node @param {number} step */
  statusAt(node, step) {
    if (this.closed[node] > step) return WAITING;
    return latest(this.#laterChanges, node, step)?.value ?? this.status[node];
  }

  /** @param {number} node @param {number} step The step in which it came to have its status. */
  changedAt(node, step) {
    return latest(this.#laterChanges, node, step)?.step ?? this.closed[node];
  }

  /** @param {number} node @param {number} step The f that it has inherited or had backed up, if any. */
  revaluedAt(node, step) {
    return latest(this.#revaluations, node, step)?.value;
  }

  /** Whether the search grows from both ends. */
  get twoEnded() {
    return this.roots.length === 2 && this.move[1] === 1 && this.parent[1] < 0;
  }

  /** @param {number} step @returns {[number, number]} The nodes of the iteration that a step is in. */
  span(step) {
    if (this.twoEnded) return [0, this.count];
    const round = this.roots.findLastIndex((root) => this.born[root] <= step);
    return [this.roots[round] ?? 0, this.roots[round + 1] ?? this.count];
  }

  /** @param {number} node The cell on which the tile that made it landed. */
  movedCell(node) {
    return this.parent[node] < 0 ? -1 : this.move[node] % MOVE_BASE;
  }

  /** @param {number} node Its tiles, by replaying swaps from the nearest board that is remembered. */
  board(node) {
    const boards = this.#boards;
    const descent = [];
    let known = node;
    for (; !boards.has(known) && this.parent[known] >= 0; known = this.parent[known]) descent.push(known);
    let tiles = boards.get(known) ?? (this.move[known] ? this.subject.goal : this.subject.start) ?? [];
    if (boards.size * tiles.length > REMEMBERED_CELLS && descent.length) boards.clear();
    for (let left = descent.length - 1, shared = true; left >= 0; left--) {
      const move = this.move[descent[left]];
      const [source, target] = [Math.floor(move / MOVE_BASE), move % MOVE_BASE];
      if (shared) tiles = tiles.slice();
      [tiles[source], tiles[target]] = [tiles[target], tiles[source]];
      // Waypoints keep the next walk short, however deep the path.
      shared = left < 4 || left % 256 === 0;
      if (shared) boards.set(descent[left], tiles);
    }
    return tiles;
  }

  /** @param {number} count */
  #reserve(count) {
    if (count <= this.parent.length) return;
    for (const name of /** @type {const} */ ([
      "parent",
      "move",
      "depth",
      "born",
      "closed",
      "status",
      "g",
      "h",
    ])) {
      const column = new (name === "g" || name === "h" ? Float64Array : Int32Array)(count * 2);
      column.set(this[name]);
      Object.assign(this, { [name]: column });
    }
  }
}
