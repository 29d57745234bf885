/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { find } from "../dom.js";

/** @typedef {Record<string, () => unknown>} Keys */

const PAN_STEP = 80;
const press = (/** @type {string} */ id) => () => find(`#${id}`).click();
const blank = () => document.documentElement.classList.toggle("blanked");

/** @type {Keys} */
const PAGING = { PageUp: press("back"), PageDown: press("next") };
/** @type {Keys} */
const STEPPING = {
  ArrowLeft: press("back"),
  ArrowRight: press("next"),
  Home: press("first"),
  End: press("last"),
  " ": press("play"),
  p: press("present"),
};
/** @type {Keys} */
const ZOOMING = {
  "+": press("zoom-in"),
  "=": press("zoom-in"),
  "-": press("zoom-out"),
  0: press("fit"),
};
/**
 * What a presenter's remote sends. Its "start" button is F5, which must not reload the page.
 * @type {Keys}
 */
const PRESENTING = {
  ArrowUp: press("back"),
  ArrowDown: press("next"),
  ".": blank,
  b: blank,
  F5: () => {},
  Escape: press("leave"),
  p: press("leave"),
};
/** @type {Keys} */
const COMMANDS = {
  z: press("undo"),
  "shift z": press("redo"),
  y: press("redo"),
  s: press("save-page"),
};

/**
 * Every key of the page. Most press a button, so a key does no more than the page offers.
 * @param {App} app
 * @param {Viewport} viewport
 */
export function connectKeys(app, viewport) {
  /** @type {Keys} */
  const panning = {
    ArrowLeft: () => viewport.pan(PAN_STEP, 0),
    ArrowRight: () => viewport.pan(-PAN_STEP, 0),
    ArrowUp: () => viewport.pan(0, PAN_STEP),
    ArrowDown: () => viewport.pan(0, -PAN_STEP),
  };
  const actionOf = (
    /** @type {KeyboardEvent} */ { key, target, ctrlKey, metaKey, altKey, shiftKey },
  ) => {
    const isOn = (/** @type {string} */ selector) =>
      target instanceof Element && target.matches(selector);
    if (altKey) return undefined;
    if (ctrlKey || metaKey) return COMMANDS[(shiftKey ? "shift " : "") + key.toLowerCase()];
    if (key === "Escape" && !find("#progress").hidden) return press("stop");
    // A remote has no other keys, so these step wherever the focus was left. Only a long text needs them itself.
    if (key in PAGING && app.mayStep && !isOn("textarea")) return PAGING[key];
    if (
      isOn("input:not([type=range]), textarea, select") ||
      (key === " " && isOn("button, summary"))
    )
      return undefined;
    if (shiftKey && key in panning) return panning[key];
    if (app.state.isPresenting && key in PRESENTING) return PRESENTING[key];
    return ZOOMING[key] ?? (app.mayStep ? STEPPING[key] : undefined);
  };
  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    if (action !== blank) document.documentElement.classList.remove("blanked");
    action();
  });
  // Undo from a menu or a touch keyboard goes to the same history.
  addEventListener("beforeinput", (event) => {
    const action = { historyUndo: COMMANDS.z, historyRedo: COMMANDS.y }[event.inputType];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
