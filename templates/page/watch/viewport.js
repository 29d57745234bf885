/** @import { App } from "../core/app.js" */
import { LEAST_TEXT } from "../core/screen.js";
import { find, onClick } from "../dom.js";
import { connectGestures } from "./gestures.js";

const ZOOM_STEP = 1.3;
const LARGEST_ZOOM = 6;
/** Round what is followed, in pixels: always, and where there is room to spare. */
const MARGIN = { least: 4, liked: 60 };

/** @type {(one: Box, other: Box) => Box} */
function union(one, other) {
  const [left, top] = [0, 1].map((axis) => Math.min(one[axis], other[axis]));
  const [right, bottom] = [0, 1].map((axis) =>
    Math.max(one[axis] + one[axis + 2], other[axis] + other[axis + 2]),
  );
  return [left, top, right - left, bottom - top];
}

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** Which part of the drawing is in view, and how large. Points and sizes are pairs: across, then down. */
export class Viewport {
  #app;
  #world = find("#world");
  #offset = [0, 0];
  #scale = 1;
  /** Kept from the resize observer, since asking the browser at each step would force a layout. */
  #room = [1, 1];
  /**
   * What was last asked to be in view.
   * @type {Box[]}
   */
  #followed = [];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const canvas = find("#canvas");
    const middle = () => ({ x: this.#room[0] / 2, y: this.#room[1] / 2 });
    onClick("#zoom-in", () => this.zoom(ZOOM_STEP, middle()));
    onClick("#zoom-out", () => this.zoom(1 / ZOOM_STEP, middle()));
    onClick("#fit", () => {
      const isTooLarge = this.#wholeScale() < this.#readableScale();
      this.#choose(isTooLarge && app.state.zoom !== "whole" ? "whole" : null);
      this.follow(this.#followed);
    });
    connectGestures(this);
    const measure = () => {
      this.#room = [canvas.clientWidth, canvas.clientHeight];
      app.resize();
      this.follow(this.#followed, false);
    };
    new ResizeObserver(measure).observe(canvas);
    this.#room = [canvas.clientWidth, canvas.clientHeight];
  }

  get #size() {
    return [this.#app.drawing.width, this.#app.drawing.height];
  }

  #readableScale() {
    const { screen, shown, drawing } = this.#app;
    // On a sheet, seeing the whole tree matters more than the back row; on a phone, hitting its boxes matters most.
    const onSheet = screen.text === LEAST_TEXT.compact ? drawing.smallestText : LEAST_TEXT.compact;
    const least = shown.view === "fill" ? onSheet : screen.text;
    return (least + 0.01) / drawing.smallestText;
  }

  #wholeScale() {
    const { drawing, state } = this.#app;
    const modest = Math.max(1.25, this.#room[0] / (state.isPresenting ? 700 : 900));
    // A drawing that was made to fill a window brings its own margins.
    const largest = drawing.reliesOn.height ? LARGEST_ZOOM : modest;
    return Math.min(...this.#size.map((length, axis) => this.#room[axis] / length), largest);
  }

  #wantedScale() {
    const { zoom } = this.#app.state;
    return zoom === "whole"
      ? this.#wholeScale()
      : (zoom ?? Math.max(this.#wholeScale(), this.#readableScale()));
  }

  /** @param {State["zoom"]} zoom */
  #choose(zoom) {
    // Not through the app, which would redraw everything at each turn of the wheel.
    this.#app.model.go({ zoom });
  }

  /**
   * Brings boxes into view by the least move. They come most important first, and one that does not fit is left out.
   * @param {Box[]} boxes
   */
  follow(boxes, glides = true) {
    this.#followed = boxes;
    const scale = this.#wantedScale();
    const fits = (/** @type {Box} */ box) =>
      this.#room.every((room, axis) => box[axis + 2] * scale + 2 * MARGIN.least <= room);
    let box = boxes[0];
    for (const other of boxes) if (fits(union(box, other))) box = union(box, other);
    const isReaders = typeof this.#app.state.zoom === "number";
    const offset = this.#room.map((room, axis) => {
      const wanted = box ? this.#offsetShowing(box, axis, scale) : this.#offset[axis];
      if (isReaders && scale === this.#scale && wanted === this.#offset[axis]) return wanted;
      const spare = room - this.#size[axis] * scale;
      if (spare < 0) return clamp(spare - MARGIN.least, wanted, 0);
      // A folded tree grows downwards, so the room is left there.
      return axis === 1 && this.#app.drawing.isAbridged
        ? Math.min(spare / 2, MARGIN.least)
        : spare / 2;
    });
    this.#set(offset, scale, glides && scale === this.#scale);
  }

  /**
   * @param {Box} box
   * @param {number} axis
   * @param {number} scale
   */
  #offsetShowing(box, axis, scale, liked = MARGIN.liked) {
    const [start, length, room] = [box[axis] * scale, box[axis + 2] * scale, this.#room[axis]];
    const offset = this.#offset[axis];
    if (offset + start >= 0 && offset + start + length <= room) return offset;
    const margin = Math.min(liked, (room - length) / 2);
    return clamp(margin - start, offset, room - margin - start - length);
  }

  /**
   * After a new drawing, puts a node back where it was on screen.
   * @param {Box} before
   * @param {Box} after
   */
  hold(before, after) {
    const centre = (/** @type {Box} */ box, /** @type {number} */ axis) =>
      box[axis] + box[axis + 2] / 2;
    const offset = this.#offset.map(
      (old, axis) => old + (centre(before, axis) - centre(after, axis)) * this.#scale,
    );
    this.#set(offset, this.#scale);
  }

  /**
   * Shows a fold's children while the fold stays under the pointer, by zooming out a little if need be.
   * @param {Box} fold
   * @param {Box[]} children The nearest first.
   */
  unfold(fold, children) {
    this.#followed = [fold, ...children];
    const all = children.reduce(union, fold);
    const about = this.#offset.map(
      (offset, axis) => offset + (fold[axis] + fold[axis + 2] / 2) * this.#scale,
    );
    const limits = this.#room.flatMap((room, axis) => {
      const centre = fold[axis] + fold[axis + 2] / 2;
      return [
        about[axis] / (centre - all[axis]),
        (room - about[axis]) / (all[axis] + all[axis + 2] - centre),
      ];
    });
    const least = Math.min(this.#scale, LEAST_TEXT.unfolding / this.#app.drawing.smallestText);
    if (this.#app.state.zoom === null)
      this.#rescale(clamp(least, Math.min(...limits) * 0.99, this.#scale), about);
    // Where both cannot be had, a click that shows nothing is the worse.
    const nearest = children[0] ?? fold;
    const offset = this.#offset.map((_, axis) =>
      this.#offsetShowing(nearest, axis, this.#scale, 0),
    );
    this.#set(offset, this.#scale);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.#followed = [];
    this.#set([this.#offset[0] + right, this.#offset[1] + down], this.#scale);
  }

  /**
   * @param {number} factor
   * @param {Point} about
   */
  zoom(factor, { x, y }) {
    const scale = clamp(this.#wholeScale() / 2, this.#scale * factor, LARGEST_ZOOM);
    this.#choose(scale);
    this.#rescale(scale, [x, y]);
  }

  /**
   * @param {number} scale
   * @param {number[]} about
   */
  #rescale(scale, about) {
    const offset = this.#offset.map(
      (old, axis) => about[axis] + ((old - about[axis]) * scale) / this.#scale,
    );
    this.#set(offset, scale);
  }

  /**
   * @param {number[]} offset
   * @param {number} scale
   */
  #set(offset, scale, glides = false) {
    [this.#offset, this.#scale] = [offset, scale];
    this.#world.classList.toggle("gliding", glides);
    this.#world.style.transform = `translate(${offset[0]}px, ${offset[1]}px) scale(${scale})`;
    find("#fit").ariaPressed = String(this.#app.state.zoom === "whole");
  }
}
