/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { find, happenedOn } from "../dom.js";

/**
 * What each key does, by the key's name.
 * @typedef {Record<string, () => unknown>} Keys
 */

/** How far an arrow key moves the drawing, in pixels. */
const PAN_STEP = 80;

/**
 * The action of pressing the button that has this id.
 * @param {string} id
 */
function press(id) {
  return () => find(`#${id}`).click();
}

function toggleBlankScreen() {
  document.documentElement.classList.toggle("blanked");
}

/** @type {Keys} */
const PAGING = { PageUp: press("back"), PageDown: press("next") };
/** @type {Keys} */
const STEPPING = {
  ArrowLeft: press("back"),
  ArrowRight: press("next"),
  Home: press("first"),
  End: press("last"),
  " ": press("play"),
  Backspace: press("way-back"),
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
  ".": toggleBlankScreen,
  b: toggleBlankScreen,
  c: press("lesson"),
  F5: () => {},
  Escape: press("leave"),
  p: press("leave"),
};
/**
 * The keys that are pressed with Ctrl or Command.
 * @type {Keys}
 */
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

  addEventListener("keydown", (event) => {
    const action = actionFor(event, app, panning);
    if (!action) return;
    event.preventDefault();
    if (action !== toggleBlankScreen) document.documentElement.classList.remove("blanked");
    action();
  });

  // Undo from a menu or a touch keyboard goes to the same history.
  addEventListener("beforeinput", (event) => {
    const action = { historyUndo: press("undo"), historyRedo: press("redo") }[event.inputType];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * What a key does, or `undefined` to leave it to the browser.
 * @param {KeyboardEvent} event
 * @param {App} app
 * @param {Keys} panning
 */
function actionFor(event, app, panning) {
  const { key, shiftKey } = event;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const letter = key.toLowerCase();
    return COMMANDS[shiftKey ? `shift ${letter}` : letter];
  }
  if (key === "Escape" && !find("#progress").hidden) return press("stop");

  // A remote has no other keys, so these step wherever the focus was left. Only a long text needs
  // them itself.
  if (key in PAGING && app.mayStep && !happenedOn(event, "textarea")) return PAGING[key];

  const isInField = happenedOn(event, "input:not(#scrubber), textarea, select");
  const pressesButton = key === " " && happenedOn(event, "button, summary");
  if (isInField || pressesButton) return undefined;

  if (shiftKey && key in panning) return panning[key];
  if (app.state.isPresenting && key in PRESENTING) return PRESENTING[key];
  // In Edit, a letter is more likely to be meant for a box.
  if (key === "p" && app.shown.view === "watch") return press("present");
  if (key in ZOOMING) return ZOOMING[key];
  return app.mayStep ? STEPPING[key] : undefined;
}
