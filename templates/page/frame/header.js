/** @import { App } from "../core/app.js" */
import { MODE_OF } from "../core/sight.js";
import { find, findAll, onClick, setText } from "../dom.js";

/**
 * The title, the modes, Undo, the language and the theme.
 * @param {App} app
 */
export function connectHeader(app) {
  const root = document.documentElement;
  const switchTo = (/** @type {ViewName} */ view) => {
    app.notice = [];
    app.go({ view });
  };
  for (const mode of app.data.modes)
    onClick(`#${mode}`, () => switchTo(mode === "practise" ? app.state.exercise : mode));
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    onClick(`#${way}`, () => {
      app.model[way]();
      app.notice = [];
      app.refresh();
    });
  }
  for (const button of findAll("[data-lang]"))
    button.addEventListener("click", () => app.go({ lang: button.dataset.lang }));
  onClick("#theme", () =>
    app.go({ theme: getComputedStyle(root).colorScheme === "dark" ? "light" : "dark" }),
  );
  closeMenusWhenLeft();

  let translated = "";
  app.listeners.push(() => {
    const { lang, theme, settings } = app.state;
    if (translated !== lang) translate(app);
    translated = lang;
    if (root.dataset.view !== app.shown.view) root.dataset.view = app.shown.view;
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    root.classList.toggle("has-engine", app.hasEngine);
    // A page without an engine has no settings, and keeps the title that it was given.
    if (app.data.settings)
      for (const place of ["h1", "head title"]) setText(place, titleOf(app, settings));
    for (const button of findAll("#watch, #practise, #edit"))
      button.ariaPressed = String(button.id === MODE_OF[app.shown.view]);
    for (const button of findAll("[data-lang]"))
      button.ariaPressed = String(button.dataset.lang === lang);
    find("#undo").ariaDisabled = String(app.model.history.past.length === 0);
    find("#redo").ariaDisabled = String(app.model.history.future.length === 0);
  });
}

/**
 * @param {App} app
 * @param {Settings} settings
 */
export function titleOf(app, { title, game }) {
  return title ?? app.word(game) ?? app.word("page-title");
}

function closeMenusWhenLeft() {
  const closeAllBut = (/** @type {EventTarget | null} */ inside) => {
    for (const menu of findAll(".menu[open]"))
      if (!(inside instanceof Node && menu.contains(inside))) menu.removeAttribute("open");
  };
  addEventListener("click", ({ target }) => closeAllBut(target));
  addEventListener("keydown", ({ key }) => key === "Escape" && closeAllBut(null));
}

/** @param {App} app */
function translate(app) {
  document.documentElement.lang = app.state.lang;
  for (const element of findAll("[data-word]"))
    element.textContent = app.word(element.dataset.word ?? "");
  for (const element of findAll("[data-label]")) {
    const label = app.word(element.dataset.label ?? "");
    element.ariaLabel = label;
    if (element.matches("button, summary, select")) element.title = label;
  }
}
