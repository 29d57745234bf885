/** @import { App } from "../core/app.js" */
import { LEAST_TEXT } from "../core/screen.js";
import { find, onClick } from "../dom.js";
import { centreOf, clamp, lengthOf, perAxis, startOf, union } from "./geometry.js";
import { connectGestures } from "./gestures.js";

/** @typedef {"glide" | "jump"} Motion */

const ZOOM_STEP = 1.3;
const LARGEST_ZOOM = 6;
/** A small tree is enlarged by this much, or more in a room that is wider than `USUAL_WIDTH`. */
const MODEST_ZOOM = 1.25;
const USUAL_WIDTH = { watching: 900, presenting: 700 };
/** The pixels left round what is followed: always, and where there is room to spare. */
const MARGIN = { least: 4, liked: 60 };
/** This keeps rounding from making text a hair too small. */
const TEXT_SLACK = 0.01;

/**
 * Decides which part of the drawing is in view, and how large. A point of the drawing appears on
 * the canvas at `offset + point * scale`.
 */
export class Viewport {
  #app;
  #world = find("#world");
  #offset = { x: 0, y: 0 };
  #scale = 1;
  /** The canvas's size. It is kept, since asking the browser at each step would force a layout. */
  #room = { x: 1, y: 1 };
  /**
   * What was last asked to be in view.
   * @type {Box[]}
   */
  #followed = [];
  /** Whether the view is where following put it, and the reader has not moved it since. */
  #isAimed = false;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  connect() {
    const middle = () => perAxis((axis) => this.#room[axis] / 2);
    onClick("#zoom-in", () => this.zoom(ZOOM_STEP, middle()));
    onClick("#zoom-out", () => this.zoom(1 / ZOOM_STEP, middle()));
    onClick("#fit", () => this.#fit(null));
    onClick("#whole", () => this.#fit(this.#app.state.zoom === "whole" ? null : "whole"));
    connectGestures(this, () => this.#app.state.isPresenting);

    const observer = new ResizeObserver(() => {
      this.#measureRoom();
      this.#app.resize();
      this.follow(this.#followed, "jump");
    });
    observer.observe(find("#canvas"));
    this.#measureRoom();
  }

  /**
   * Calls the listener whenever the view is set.
   * @param {() => void} listener
   */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** The canvas's size, in pixels. */
  get room() {
    return this.#room;
  }

  /**
   * The part of the drawing that is in view.
   * @returns {Box}
   */
  get view() {
    const start = perAxis((axis) => -this.#offset[axis] / this.#scale);
    return [start.x, start.y, this.#room.x / this.#scale, this.#room.y / this.#scale];
  }

  /** The least scale at which the drawing's text can be read. */
  get readableScale() {
    return (this.#leastText() + TEXT_SLACK) / this.#app.drawing.smallestText;
  }

  /**
   * Where a box of the drawing is on the canvas.
   * @param {Box} box
   * @returns {Box}
   */
  onCanvas(box) {
    const [left, top, width, height] = box.map((length) => length * this.#scale);
    return [this.#offset.x + left, this.#offset.y + top, width, height];
  }

  /**
   * Whether the view was set to show this very box, even if there was no room for it.
   * @param {Box} box
   */
  isAimedAt(box) {
    return this.#isAimed && this.#followed.includes(box);
  }

  /**
   * Brings boxes into view by the least move.
   * @param {Box[]} boxes The most important come first, and one that does not fit is left out.
   * @param {Motion} motion
   */
  follow(boxes, motion) {
    this.#followed = boxes;
    this.#isAimed = true;
    const scale = this.#wantedScale();
    const target = this.#mostThatFits(boxes, scale);
    const offset = perAxis((axis) => this.#offsetFollowing(target, axis, scale));
    this.#moveTo(offset, scale, scale === this.#scale ? motion : "jump");
  }

  /**
   * After a new drawing, puts a node back where it was on screen.
   * @param {Box} before
   * @param {Box} after
   */
  hold(before, after) {
    const shift = perAxis((axis) => centreOf(before, axis) - centreOf(after, axis));
    const offset = perAxis((axis) => this.#offset[axis] + shift[axis] * this.#scale);
    this.#moveTo(offset, this.#scale, "jump");
  }

  /**
   * Shows a fold with as many of its children as fit. The fold stays under the pointer, unless it
   * has to move for them.
   * @param {Box} fold
   * @param {Box[]} children The nearest come first.
   */
  unfold(fold, children) {
    this.#followed = [fold, ...children];
    this.#isAimed = false;
    const scale = this.#wantedScale();
    const onCanvas = this.onCanvas(fold);
    this.#rescale(
      scale,
      perAxis((axis) => centreOf(onCanvas, axis)),
    );

    const target = this.#mostThatFits(this.#followed, scale) ?? fold;
    const offset = perAxis((axis) => this.#offsetShowing(target, axis, scale, MARGIN.least));
    this.#moveTo(offset, scale, "jump");
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.#followed = [];
    this.#moveTo({ x: this.#offset.x + right, y: this.#offset.y + down }, this.#scale, "jump");
  }

  /**
   * @param {number} factor
   * @param {Point} about The point of the canvas that stays still.
   */
  zoom(factor, about) {
    const scale = clamp(this.#wholeScale() / 2, this.#scale * factor, LARGEST_ZOOM);
    this.#rememberZoom(scale);
    this.#isAimed = false;
    this.#rescale(scale, about);
  }

  #measureRoom() {
    const canvas = find("#canvas");
    this.#room = { x: canvas.clientWidth, y: canvas.clientHeight };
  }

  get #drawingSize() {
    return { x: this.#app.drawing.width, y: this.#app.drawing.height };
  }

  /**
   * Gives up the reader's own zoom.
   * @param {"whole" | null} zoom With `null`, the text stays large enough to read.
   */
  #fit(zoom) {
    this.#rememberZoom(zoom);
    this.follow(this.#followed, "glide");
  }

  /** @param {State["zoom"]} zoom */
  #rememberZoom(zoom) {
    // Going through the app would redraw everything at each turn of the wheel.
    this.#app.model.go({ zoom });
  }

  #wantedScale() {
    const { zoom } = this.#app.state;
    if (zoom === "whole") return this.#wholeScale();
    return zoom ?? Math.max(this.#wholeScale(), this.readableScale);
  }

  #leastText() {
    const { screen, shown, drawing } = this.#app;
    if (shown.view !== "fill") return screen.text;
    // A sheet on a phone keeps its full size, so that its boxes can be tapped. Elsewhere, seeing
    // the whole sheet matters more than reading it from across a room.
    const isPhone = screen.text === LEAST_TEXT.compact;
    return isPhone ? drawing.smallestText : LEAST_TEXT.compact;
  }

  /** The scale at which the whole drawing is in view. */
  #wholeScale() {
    const { drawing, state } = this.#app;
    const usualWidth = state.isPresenting ? USUAL_WIDTH.presenting : USUAL_WIDTH.watching;
    const modest = Math.max(MODEST_ZOOM, this.#room.x / usualWidth);
    // A drawing that was made to fill a window brings its own margins.
    const largest = drawing.reliesOn.height ? LARGEST_ZOOM : modest;
    return Math.min(this.#room.x / drawing.width, this.#room.y / drawing.height, largest);
  }

  /**
   * The box round the first of these boxes, and as many of the others as fit in the room with it.
   * @param {Box[]} boxes
   * @param {number} scale
   * @returns {Box | undefined}
   */
  #mostThatFits(boxes, scale) {
    let fitting = boxes[0];
    for (const box of boxes) {
      const larger = union(fitting, box);
      const needed = perAxis((axis) => lengthOf(larger, axis) * scale + 2 * MARGIN.least);
      if (needed.x <= this.#room.x && needed.y <= this.#room.y) fitting = larger;
    }
    return fitting;
  }

  /**
   * The offset that shows the target, and wastes no room beyond the drawing's edges.
   * @param {Box | undefined} target
   * @param {Axis} axis
   * @param {number} scale
   */
  #offsetFollowing(target, axis, scale) {
    const present = this.#offset[axis];
    const wanted = target ? this.#offsetShowing(target, axis, scale, MARGIN.liked) : present;
    // A view that the reader zoomed is left alone for as long as it shows the target.
    const isReadersZoom = typeof this.#app.state.zoom === "number";
    if (isReadersZoom && scale === this.#scale && wanted === present) return present;

    const spare = this.#room[axis] - this.#drawingSize[axis] * scale;
    // The highlight of a node on the last row reaches a little past the drawing's edge.
    const overhang = MARGIN.least * Math.max(1, scale);
    if (spare < 0) return clamp(spare - overhang, wanted, 0);
    // A folded tree grows downwards, so the spare room is left there.
    if (axis === "y" && this.#app.drawing.isAbridged) return Math.min(spare / 2, MARGIN.least);
    return spare / 2;
  }

  /**
   * The offset nearest to the present one that shows a box.
   * @param {Box} box
   * @param {Axis} axis
   * @param {number} scale
   * @param {number} likedMargin
   */
  #offsetShowing(box, axis, scale, likedMargin) {
    const start = startOf(box, axis) * scale;
    const length = lengthOf(box, axis) * scale;
    const room = this.#room[axis];
    const offset = this.#offset[axis];
    const isInView = offset + start >= 0 && offset + start + length <= room;
    if (isInView) return offset;

    const margin = Math.min(likedMargin, (room - length) / 2);
    return clamp(margin - start, offset, room - margin - start - length);
  }

  /**
   * @param {number} scale
   * @param {Point} about The point of the canvas that stays still.
   */
  #rescale(scale, about) {
    const away = perAxis((axis) => this.#offset[axis] - about[axis]);
    const offset = perAxis((axis) => about[axis] + (away[axis] * scale) / this.#scale);
    this.#moveTo(offset, scale, "jump");
  }

  /**
   * @param {Point} offset
   * @param {number} scale
   * @param {Motion} motion
   */
  #moveTo(offset, scale, motion) {
    this.#offset = offset;
    this.#scale = scale;
    this.#world.classList.toggle("gliding", motion === "glide");
    this.#world.style.transform = `translate(${offset.x}px, ${offset.y}px) scale(${scale})`;
    find("#whole").ariaPressed = String(this.#app.state.zoom === "whole");
    for (const listener of this.#listeners) listener();
  }
}
