/** @import { App } from "../core/app.js" */
import { isSameSearch } from "../core/settings.js";
import { find, onClick, setText } from "../dom.js";

/**
 * The button that leads back from a jump. The browser's Back does so too, but a presenter cannot
 * reach it, and a sandboxed frame has none.
 * @param {App} app
 */
export function connectWayBack(app) {
  /**
   * Where each jump started, the latest last.
   * @type {Sight[]}
   */
  let trail = [];

  app.beforeJump(() => {
    // A sheet has a button of its own.
    if (app.mayStep) trail.push(app.shown);
  });
  onClick("#way-back", () => {
    const origin = trail.pop();
    if (origin) app.go({ step: origin.step, opened: origin.opened });
  });

  app.listen(() => {
    const { shown, isBusy } = app;
    if (isBusy) return;
    trail = trail.filter(({ settings }) => isSameSearch(settings, shown.settings));
    if (trail.at(-1)?.step === shown.step) trail.pop();

    const origin = trail.at(-1);
    find("#way-back").hidden = !origin;
    if (origin) setText("#way-back", `${app.word("way-back")} ${origin.step}`);
  });
}
