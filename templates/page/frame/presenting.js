/** @import { App } from "../core/app.js" */
import { find, onClick } from "../dom.js";

/**
 * The presenting view: the tree, its sentence and its lesson, large, on the whole screen if the
 * browser allows that. It chooses its own zoom, and so does the view that it returns to.
 * @param {App} app
 */
export function connectPresenting(app) {
  const root = document.documentElement;
  find("#present").hidden = !app.offers("watch");
  onClick("#present", () => {
    if (!app.offers("watch")) return;
    app.notices = [];
    app.go({ isPresenting: true, view: "watch", zoom: null });
    // Space must play, and not press this button again.
    find("#canvas").focus({ preventScroll: true });
    // A frame or a phone may refuse, and then the view fills the window.
    root.requestFullscreen?.().catch(() => {});
  });

  const leave = () => {
    if (app.state.isPresenting) app.go({ isPresenting: false, zoom: null });
  };
  onClick("#leave", leave);
  onClick("#lesson", () => app.go({ showsLesson: !app.state.showsLesson }));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) leave();
  });

  app.listen(() => {
    const isPresenting = app.state.isPresenting && app.state.view === "watch";
    root.classList.toggle("with-lesson", isPresenting && app.state.showsLesson);
    find("#lesson").ariaPressed = String(app.state.showsLesson);
    if (root.classList.contains("presenting") === isPresenting) return;
    root.classList.toggle("presenting", isPresenting);
    root.classList.remove("blanked");
    if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  });
}
