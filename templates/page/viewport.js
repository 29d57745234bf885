import { find, onClick } from "./dom.js";

const ZOOM_STEP = 1.3;
const LARGEST_ZOOM = 6;
/** A tree that fits only below `least` opens zoomed in instead, at most to `comfortable`. */
const FOR_READING = { least: 0.36, comfortable: 0.72 };
/** Boxes to type in and rings to tap need more. */
const FOR_ANSWERING = { least: 0.62, comfortable: 1 };
/** A pointer that moves less than this is a click. */
const DRAG_THRESHOLD = 5;

/** Pan, zoom and fit. */
export class Viewport {
  #canvas = find("#canvas");
  #world = find("#world");
  #view = { x: 0, y: 0, scale: 1 };
  #size = { width: 1, height: 1 };
  /** Kept from the resize observer, since asking the browser at each step would force a layout. */
  #room = { width: 1, height: 1 };
  /** @type {Box} */
  #subject = [0, 0, 0, 0];
  /** Whether the whole tree is in view and should stay so. */
  #isFitted = true;
  #isUntouched = true;
  #scales = FOR_READING;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #isDragging = false;

  constructor() {
    const canvas = this.#canvas;
    onClick("#zoom-in", () => this.zoom(ZOOM_STEP));
    onClick("#zoom-out", () => this.zoom(1 / ZOOM_STEP));
    onClick("#fit", () => this.fit());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    // The click that ends a drag must not also choose a node.
    canvas.addEventListener("click", (event) => this.#isDragging && event.detail > 0 && event.stopPropagation(), true);
    const measure = () => {
      this.#room = { width: canvas.clientWidth, height: canvas.clientHeight };
      if (this.#isUntouched) this.#frame();
      else if (this.#isFitted) this.fit();
    };
    new ResizeObserver(measure).observe(canvas);
    measure();
  }

  /**
   * Takes a new drawing. `shift` says how far the node of interest moved from the last one, so it can stay put.
   * @param {{width: number, height: number}} size
   * @param {Box} subject
   * @param {[number, number] | null} shift
   * @param {boolean} hasBlanks
   */
  load({ width, height }, subject, shift, hasBlanks) {
    this.#scales = hasBlanks ? FOR_ANSWERING : FOR_READING;
    [this.#size, this.#subject] = [{ width, height }, subject];
    const { x, y, scale } = this.#view;
    if (shift && !(this.#isFitted && this.#fittingScale() >= this.#scales.least)) {
      this.#isFitted = false;
      this.#set(x - shift[0] * scale, y - shift[1] * scale, scale);
    } else {
      this.#isUntouched = true;
      this.#frame();
    }
  }

  #fittingScale() {
    const largest = Math.max(1.25, this.#room.width / 900);
    return Math.min(this.#room.width / this.#size.width, this.#room.height / this.#size.height, largest);
  }

  #frame() {
    this.#isFitted = this.#fittingScale() >= this.#scales.least;
    if (this.#isFitted) return this.fit();
    const [left, top, width, height] = this.#subject;
    const [room, size] = [this.#room, this.#size];
    const scale = Math.max(this.#scales.least * 0.8, Math.min(this.#scales.comfortable, room.width / (width + 100)));
    /** @type {(room: number, whole: number, centre: number) => number} */
    const along = (room, whole, centre) => {
      const spare = room - whole * scale;
      return spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, room / 2 - centre * scale));
    };
    this.#set(
      along(room.width, size.width, left + width / 2),
      along(room.height, size.height, top + height / 2),
      scale,
    );
  }

  fit() {
    const scale = this.#fittingScale();
    this.#isUntouched &&= this.#isFitted;
    this.#isFitted = true;
    this.#set(
      (this.#room.width - this.#size.width * scale) / 2,
      (this.#room.height - this.#size.height * scale) / 2,
      scale,
    );
  }

  /**
   * Pans just enough to leave room round a box, or centres it if it was out of view.
   * @param {Box} box
   */
  follow(box) {
    this.#subject = box;
    if (this.#isFitted) return;
    const { x, y, scale } = this.#view;
    /** @type {(origin: number, start: number, length: number, room: number) => number} */
    const along = (origin, start, length, room) => {
      const centre = (start + length / 2) * scale;
      if (origin + centre < 0 || origin + centre > room) return room / 2 - centre;
      const margin = Math.min(190 * scale, Math.max(0, (room - length * scale) * 0.36));
      return Math.max(margin - start * scale, Math.min(origin, room - margin - (start + length) * scale));
    };
    this.#set(along(x, box[0], box[2], this.#room.width), along(y, box[1], box[3], this.#room.height), scale, true);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    [this.#isFitted, this.#isUntouched] = [false, false];
    this.#set(this.#view.x + right, this.#view.y + down, this.#view.scale);
  }

  /** @param {number} factor */
  zoom(factor, about = { x: this.#room.width / 2, y: this.#room.height / 2 }) {
    const { x, y, scale } = this.#view;
    const bounded = Math.max(this.#fittingScale() / 2, Math.min(LARGEST_ZOOM, scale * factor)) / scale;
    [this.#isFitted, this.#isUntouched] = [false, false];
    this.#set(about.x + (x - about.x) * bounded, about.y + (y - about.y) * bounded, scale * bounded);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   */
  #set(x, y, scale, glides = false) {
    this.#view = { x, y, scale };
    this.#world.classList.toggle("gliding", glides);
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** @param {MouseEvent} event */
  #position(event) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
    this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), this.#position(event));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (this.#pointers.size === 0) this.#isDragging = false;
    const isControl = event.target instanceof Element && event.target.closest("input, .zoom");
    if (event.button === 0 && !isControl) this.#pointers.set(event.pointerId, this.#position(event));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.#position(event);
    this.#isDragging ||= Math.hypot(now.x - before.x, now.y - before.y) > DRAG_THRESHOLD;
    if (!this.#isDragging) return;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (other) {
      const spread = (/** @type {typeof now} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      this.zoom(spread(now) / spread(before), { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 });
    }
    this.pan((now.x - before.x) / this.#pointers.size, (now.y - before.y) / this.#pointers.size);
  }
}
