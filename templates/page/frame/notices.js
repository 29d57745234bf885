/** @import { App } from "../core/app.js" */
import { wording } from "../core/messages.js";
import { find, onClick, setText } from "../dom.js";

/** How long a question may take before the page says that it is working, in milliseconds. */
const PATIENCE = 150;

/**
 * What the page says above the drawing: its notices, that the drawing only stands in for settings
 * that have an error, and that a search is running.
 * @param {App} app
 */
export function connectNotices(app) {
  onClick("#dismiss", () => app.notify());
  app.listen(() => {
    showNotices(app);
    showStandIn(app);
  });
  connectProgress(app);
}

/** @param {App} app */
function showNotices(app) {
  const { notices } = app;
  setText("#notice p", notices.map((notice) => wording(app, notice)).join("\n"));
  find("#notice").hidden = notices.length === 0;
  find("#small-tree").hidden = !notices.some(refusesExercise);
}

/** @param {Notice} notice */
function refusesExercise(notice) {
  return typeof notice === "object" && "kind" in notice && notice.kind === "exercise";
}

/**
 * Outside Edit, which shows the error itself, says why the drawing is of other settings.
 * @param {App} app
 */
function showStandIn(app) {
  const { error } = app;
  const isStandIn = error !== undefined && app.shown.view !== "edit";
  find("#stand-in").hidden = !isStandIn;
  if (!isStandIn) return;

  const [firstLine] = wording(app, error).split("\n");
  setText("#stand-in", `${app.word("stand-in")} ${firstLine}`);
}

/** @param {App} app */
function connectProgress(app) {
  const progress = find("#progress");
  let timer = 0;

  /** @param {number} calls */
  const show = (calls) => {
    const count = calls ? ` ${calls.toLocaleString(app.state.lang)} ${app.word("calls")}` : "";
    setText("#progress span", app.word("searching") + count);
    progress.hidden = false;
  };

  app.engine.onProgress = (calls) => {
    find("#canvas").ariaBusy = String(calls !== null);
    if (calls === null) {
      clearTimeout(timer);
      timer = 0;
      progress.hidden = true;
    } else if (calls > 0 && !progress.hidden) {
      show(calls);
    } else if (!timer) {
      timer = setTimeout(() => show(calls), PATIENCE);
    }
  };
  onClick("#stop", () => app.engine.stop());
}
