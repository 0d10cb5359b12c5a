import assert from "node:assert/strict";
import test from "node:test";
import { closeOn, fitted, lensFor, moved, toward } from "../../web/tree/camera.js";
import { seeded } from "./trees.js";

const SIZE = { width: 800, height: 600 };
const STILL = { x: 0, y: 0 };
const BUSHY = { left: -40, right: 60, rows: 30 };
const EXTENTS = [
  BUSHY,
  { left: 0, right: 0, rows: 1 },
  { left: -9000, right: 9000, rows: 12 },
  { left: -2, right: 2, rows: 50_000 },
];

function pixelOf(camera, extent, slot, row) {
  const lens = lensFor(camera, extent, SIZE);
  return { x: lens.originX + slot * lens.slotWidth, y: lens.originY + row * lens.rowHeight };
}

const isOnCanvas = ({ x, y }) => x >= 0 && x <= SIZE.width && y >= 0 && y <= SIZE.height;

test("a fitted tree is all on the canvas, and is not thinned to a line", () => {
  for (const extent of EXTENTS) {
    const camera = fitted(extent, SIZE);
    const [first, last] = [
      pixelOf(camera, extent, extent.left, 0),
      pixelOf(camera, extent, extent.right, extent.rows - 1),
    ];
    assert.ok(isOnCanvas(first) && isOnCanvas(last));
    if (extent.rows > 1) assert.ok(last.y - first.y > SIZE.height / 2 && last.x - first.x > 50);
  }
});

test("zooming keeps the place under the pointer", () => {
  const chance = seeded(1);
  for (let trial = 0; trial < 100; trial++) {
    const camera = { x: 10, y: 15, scale: 0.2 + chance() };
    const [slot, row] = [8 + 4 * chance(), 14 + 2 * chance()];
    const about = pixelOf(camera, BUSHY, slot, row);
    const after = pixelOf(moved(camera, BUSHY, SIZE, 0.6 + chance(), about, STILL), BUSHY, slot, row);
    assert.ok(Math.hypot(after.x - about.x, after.y - about.y) < 1e-6);
  }
});

test("no pan or zoom can lose the tree", () => {
  const start = { x: 10, y: 15, scale: 1 };
  const far = moved(start, BUSHY, SIZE, 1, STILL, { x: -1e9, y: -1e9 });
  assert.ok(isOnCanvas(pixelOf(far, BUSHY, BUSHY.right, BUSHY.rows - 1)));
  assert.equal(moved(start, BUSHY, SIZE, 1e9, STILL, STILL).scale, 6);
  assert.equal(moved(start, BUSHY, SIZE, 1e-9, STILL, STILL).scale, fitted(BUSHY, SIZE).scale / 4);
});

test("a close-up centres its node, but not beyond the tree's edge", () => {
  assert.deepEqual(closeOn({ x: 5, y: 9 }, 1, BUSHY, SIZE), { x: 5, y: 9, scale: 1 });
  const corner = pixelOf(closeOn({ x: BUSHY.left, y: 0 }, 1, BUSHY, SIZE), BUSHY, BUSHY.left, 0);
  assert.ok(isOnCanvas(corner) && corner.x < 80 && corner.y < 80);
  assert.equal(closeOn({ x: 1, y: 0 }, 1, { left: -1, right: 1, rows: 2 }, SIZE).x, 0);
});

test("a flight arrives, and then says so", () => {
  const to = { x: 50, y: 20, scale: 2 };
  let camera = { x: 0, y: 0, scale: 0.01 };
  for (let frame = 0; frame < 200 && camera !== to; frame++) camera = toward(camera, to, 0.11);
  assert.equal(camera, to);
});
