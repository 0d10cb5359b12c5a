// Seeded trees for the tests, in the columns that the worker sends.
import { LayoutScratch, layOut } from "../../web/tree/layout.js";
import { TreeStore } from "../../web/tree/store.js";

/** A number from 0 up to 1 at each call. */
export function seeded(seed) {
  let state = seed + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Node n is born in step n, unless it is given as [parent, born, status]. */
export function storeOf(nodes, changes = []) {
  const store = new TreeStore({});
  const columns = nodes.flatMap((node, index) => {
    const [parent, born = index, status = 0] = [node].flat();
    return [parent, 0, 0, 0, born, status];
  });
  store.append(new Float64Array(columns), new Int32Array(changes), new Float64Array());
  return store;
}

export function randomParents(seed, count) {
  const chance = seeded(seed);
  // A small reach makes deep trees, and a large one bushy trees.
  const reach = 1 + Math.floor(chance() * count);
  return Array.from({ length: count }, (_, node) =>
    node ? node - 1 - Math.floor(chance() * Math.min(node, reach)) : -1,
  );
}

export function laidOut(store, step = Infinity, showDropped = false) {
  const work = layOut(store, step, showDropped, new LayoutScratch());
  for (let pauses = 0; ; pauses++) {
    const { done, value } = work.next();
    if (done) return { ...value, pauses };
  }
}
