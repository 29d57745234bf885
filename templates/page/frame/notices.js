/** @import { App } from "../core/app.js" */
import { wording } from "../core/messages.js";
import { find, onClick, setText } from "../dom.js";

/** How long a question may take before the page says that it is working, in milliseconds. */
const PATIENCE = 150;

/**
 * What the page says above the drawing: a notice, that the drawing is not of the text, and that it is searching.
 * @param {App} app
 */
export function connectNotices(app) {
  onClick("#dismiss", () => app.notify());
  onClick("#stop", () => app.engine.stop());
  app.listeners.push(() => {
    const { notice, fault } = app;
    setText("#notice p", notice.map((part) => wording(app, part)).join("\n"));
    find("#notice").hidden = notice.length === 0;
    find("#small-tree").hidden = !notice.some((part) => Object(part).kind === "exercise");
    const isStandIn = fault !== undefined && app.shown.view !== "edit";
    find("#stand-in").hidden = !isStandIn;
    if (isStandIn)
      setText("#stand-in", `${app.word("stand-in")} ${wording(app, fault).split("\n")[0]}`);
  });

  let timer = 0;
  const show = (/** @type {number} */ calls) => {
    const count = calls ? ` ${calls.toLocaleString(app.state.lang)} ${app.word("calls")}` : "";
    setText("#progress span", app.word("searching") + count);
    find("#progress").hidden = false;
  };
  app.engine.onProgress = (calls) => {
    find("#canvas").ariaBusy = String(calls !== null);
    if (calls === null) {
      clearTimeout(timer);
      [timer, find("#progress").hidden] = [0, true];
    } else if (calls > 0 && !find("#progress").hidden) {
      show(calls);
    } else {
      timer ||= setTimeout(show, PATIENCE, calls);
    }
  };
}
