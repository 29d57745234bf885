/** @import { App } from "./app.js" */
/** @import { Viewport } from "./viewport.js" */
import { stepIndex } from "./app.js";
import { find, onClick } from "./dom.js";

/** Between steps while playing at the usual speed, in milliseconds. */
const BEAT = 1300;
const PAN_STEP = 80;

/**
 * Where each button leads; `undefined` if nowhere.
 * @param {App} app
 * @returns {Record<string, number | undefined>}
 */
function destinations(app) {
  const { steps, lastStep } = app.drawing;
  const now = Math.min(app.wanted.step, lastStep);
  const index = stepIndex(app.drawing, now);
  const [hasBefore, hasAfter] = [now > 0, now < lastStep];
  const later = (/** @type {(step: Step) => boolean} */ test) =>
    steps.find((step) => step.number > now && test(step))?.number;
  const ends = { first: hasBefore ? 0 : undefined, last: hasAfter ? lastStep : undefined };
  if (!app.entersFolds) {
    const over = later((step) => step.number >= app.step.over);
    return {
      ...ends,
      back: steps[index - 1]?.number,
      next: steps[index + 1]?.number,
      over,
      "next-cut": later((step) => step.isCut),
    };
  }
  const [back, next, over] = [
    hasBefore ? now - 1 : undefined,
    hasAfter ? now + 1 : undefined,
    hasAfter ? app.step.over : undefined,
  ];
  return { ...ends, back, next, over, "next-cut": app.step.nextCut ?? undefined };
}

/**
 * The stepping buttons, play, the scrubber and the keys.
 * @param {App} app
 * @param {Viewport} viewport
 */
export function connectTransport(app, viewport) {
  /** @type {HTMLInputElement} */
  const scrubber = find("#scrubber");
  let timer = 0;

  const setPlaying = (/** @type {boolean} */ plays) => {
    clearTimeout(timer);
    timer = plays ? setTimeout(beat, BEAT / Number(/** @type {HTMLSelectElement} */ (find("#speed")).value)) : 0;
    find("#play").dataset.word = plays ? "pause" : "play";
    find("#play").textContent = app.word(plays ? "pause" : "play");
  };
  const beat = () => {
    const { next } = destinations(app);
    if (next !== undefined && app.wanted === app.state) app.change({ step: next });
    setPlaying(destinations(app).next !== undefined);
  };
  const togglePlay = () => {
    if (timer) return setPlaying(false);
    app.change({ step: destinations(app).next ?? 0 });
    setPlaying(true);
  };
  const go = (/** @type {number | undefined} */ step) => {
    setPlaying(false);
    if (step !== undefined) app.change({ step });
  };
  const press = (/** @type {string} */ button) => () => go(destinations(app)[button]);

  for (const button of Object.keys(destinations(app))) onClick(`#${button}`, press(button));
  onClick("#play", togglePlay);
  scrubber.addEventListener("input", () =>
    go(app.entersFolds ? scrubber.valueAsNumber : app.drawing.steps[scrubber.valueAsNumber].number),
  );

  app.listeners.push((previous) => {
    const { drawing, state } = app;
    if (state.settings !== previous.settings || state.view !== previous.view) setPlaying(false);
    // Not `disabled`, which would throw the keyboard's focus off the button.
    for (const [button, step] of Object.entries(destinations(app)))
      find(`#${button}`).ariaDisabled = String(step === undefined);
    scrubber.max = String(app.entersFolds ? drawing.lastStep : drawing.steps.length - 1);
    scrubber.value = String(app.entersFolds ? state.step : stepIndex(drawing, state.step));
    scrubber.ariaValueText = `${state.step} / ${drawing.lastStep}`;
    find("#counter").textContent = scrubber.ariaValueText;
  });

  const stepping = { ArrowLeft: press("back"), ArrowRight: press("next"), Home: press("first"), End: press("last") };
  connectKeys(app, viewport, { ...stepping, PageUp: press("back"), PageDown: press("next"), " ": togglePlay });
}

/**
 * @param {App} app
 * @param {Viewport} viewport
 * @param {Record<string, () => void>} stepping
 */
function connectKeys(app, viewport, stepping) {
  /** @type {Record<string, () => void>} */
  const zooming = {
    "+": () => find("#zoom-in").click(),
    "=": () => find("#zoom-in").click(),
    "-": () => find("#zoom-out").click(),
    0: () => viewport.fit(),
  };
  /** @type {Record<string, () => void>} */
  const panning = {
    ArrowLeft: () => viewport.pan(PAN_STEP, 0),
    ArrowRight: () => viewport.pan(-PAN_STEP, 0),
    ArrowUp: () => viewport.pan(0, PAN_STEP),
    ArrowDown: () => viewport.pan(0, -PAN_STEP),
  };
  addEventListener("keydown", (event) => {
    const isOn = (/** @type {string} */ selector) => event.target instanceof Element && event.target.matches(selector);
    const isTheControls =
      isOn("input:not([type=range]), textarea, select") || (event.key === " " && isOn("button, summary"));
    if (isTheControls || event.ctrlKey || event.metaKey || event.altKey) return;
    const mayStep = app.state.view === "watch" || app.state.view === "edit";
    const action = (event.shiftKey && panning[event.key]) || zooming[event.key] || (mayStep && stepping[event.key]);
    if (action) {
      event.preventDefault();
      action();
    }
  });
}
