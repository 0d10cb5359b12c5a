import { ARROWS, watchPointers } from "../canvas/pointers.js";
import { Surface } from "../canvas/surface.js";
import { MazeScene } from "./maze.js";
import { TileScene } from "./tiles.js";

/** @typedef {import("../canvas/pointers.js").Point} Point */
/** @typedef {TileScene | MazeScene | import("../play/scene.js").PlayScene | import("../solve/corners.js").CornersScene} Scene */
/** @typedef {(gesture: string, one: number | string, other: number) => void} Report */

/** The page's one board canvas. It shows tiles, a maze or a game, and reports gestures to Python by cell. */
export class BoardStage {
  /** @type {Report} */
  #report = () => {};

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.surface = new Surface(canvas, (seconds) => this.scene.paint(seconds));
    /** @type {Report} */
    this.report = (gesture, one, other) => this.#report(gesture, one, other);
    this.tiles = new TileScene(this.surface, this.report);
    this.maze = new MazeScene(this.surface, this.report);
    /** @type {Record<string, Scene>} */
    this.scenes = { tiles: this.tiles, maze: this.maze };
    /** @type {Scene} */
    this.scene = this.tiles;

    watchPointers(canvas, {
      press: (at) => this.#act(() => this.scene.press(at)),
      tap: (at) => this.#act(() => this.scene.tap(at)),
      drag: (at, from, last) => this.#act(() => this.scene.drag(at, from, last)),
      release: (at) => this.#act(() => this.scene.release(at)),
      zoom: (about, factor, shift) => this.scene === this.maze && this.maze.zoom(factor, about, shift),
      wantsWheel: () => this.scene === this.maze && document.activeElement === canvas,
    });
    canvas.addEventListener("keydown", (event) => this.#key(event));
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => this.surface.request());
  }

  /** @param {Report} report */
  listen(report) {
    this.#report = report;
  }

  /** @param {string} name One of `scenes`. @param {string} json That scene's view. */
  paint(name, json) {
    const [scene, view] = [this.scenes[name], JSON.parse(json)];
    this.scene = scene;
    scene.show(view);
    const { style, dataset } = this.surface.canvas;
    style.setProperty("--shape", String(view.cols / view.rows));
    dataset.mode = view.mode;
    this.surface.request();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const { view } = this.scene;
    if (!view || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (view.mode !== "arrange") this.#report("key", event.key, -1);
    else if (!step) this.scene.choose(this.scene.cursor);
    else {
      const [row, col] = [
        Math.floor(this.scene.cursor / view.cols) + step[1],
        (this.scene.cursor % view.cols) + step[0],
      ];
      if (row < 0 || col < 0 || row >= view.rows || col >= view.cols) return;
      this.scene.cursor = row * view.cols + col;
      if (this.scene === this.maze) this.maze.reveal();
      this.#report("cursor", this.scene.cursor, -1);
    }
    this.surface.request();
  }

  /** @param {() => void} gesture */
  #act(gesture) {
    gesture();
    this.surface.request();
  }
}
