import assert from "node:assert/strict";
import test from "node:test";
import { firstFrom } from "../../web/tree/layout.js";
import { DISCARDED, DUPLICATE } from "../../web/tree/store.js";
import { laidOut, randomParents, storeOf } from "./trees.js";

const near = (one, other) => Math.abs(one - other) < 1e-9;

test("a small tree is as it would be drawn by hand", () => {
  const { x, row, left, right } = laidOut(storeOf([-1, 0, 0, 1, 1]));
  assert.deepEqual([...x], [0, -0.5, 0.5, -1, 0]);
  assert.deepEqual([...row], [0, 1, 1, 2, 2]);
  assert.deepEqual([left, right], [-1, 0.5]);
});

test("nodes never overlap, and a parent is above the middle of its children", () => {
  for (let seed = 0; seed < 200; seed++) {
    const parents = randomParents(seed, 80);
    const { x, row, order, rowStart, rowEnd } = laidOut(storeOf(parents));
    assert.equal(order.length, parents.length);
    rowStart.forEach((start, line) => {
      for (let at = start + 1; at < rowEnd[line]; at++) assert.ok(x[order[at]] - x[order[at - 1]] > 0.999);
    });
    parents.forEach((parent, node) => {
      assert.equal(row[node], parent < 0 ? 0 : row[parent] + 1);
      const [first, last] = [parents.indexOf(node), parents.lastIndexOf(node)];
      if (first >= 0) assert.ok(near(x[node], (x[first] + x[last]) / 2), `seed ${seed}, node ${node}`);
    });
  }
});

test("an earlier step is laid out as if the search had stopped there", () => {
  const parents = randomParents(7, 300);
  for (const step of [0, 1, 20, 150]) {
    assert.deepEqual(laidOut(storeOf(parents), step).x, laidOut(storeOf(parents.slice(0, step + 1))).x);
  }
});

test("a dropped node takes no room from the step that drops it, unless it is asked for", () => {
  const store = storeOf([-1, [0, 1], [0, 1], [0, 1, DUPLICATE]], [2, DISCARDED, 2]);
  assert.deepEqual([...laidOut(store, 1).row], [0, 1, 1, -1]);
  assert.deepEqual([...laidOut(store, 2).row], [0, 1, -1, -1]);
  assert.deepEqual([...laidOut(store, 2, true).row], [0, 1, 1, 1]);
});

test("a deepening search shows one iteration at a time", () => {
  const store = storeOf([-1, 0, -1, 2, 2]);
  assert.deepEqual(
    [1, 2, 4].map((step) => store.span(step)),
    [
      [0, 2],
      [2, 3],
      [2, 5],
    ],
  );
  assert.deepEqual([...laidOut(store, 4).x], [0, -0.5, 0.5]);
});

test("a path of 100,000 nodes needs no recursion, and pauses on the way", () => {
  const layout = laidOut(storeOf(Array.from({ length: 100_000 }, (_, node) => node - 1)));
  assert.deepEqual([layout.rowStart.length, layout.left, layout.right], [100_000, 0, 0]);
  assert.ok(layout.pauses > 10);
});

test("a row is searched by position", () => {
  const layout = laidOut(storeOf([-1, 0, 0, 0]));
  assert.deepEqual(
    [-5, -0.5, 1, 5].map((x) => firstFrom(layout, 1, x)),
    [1, 2, 3, 4],
  );
});
