/** @import { App } from "../core/app.js" */
import { MODE_OF } from "../core/sight.js";
import { find, findAll, onClick, setText } from "../dom.js";

/**
 * The title, the modes, Undo, the language and the theme.
 * @param {App} app
 */
export function connectHeader(app) {
  for (const mode of app.data.modes) onClick(`#${mode}`, () => switchMode(app, mode));
  onClick("#undo", () => travel(app, "undo"));
  onClick("#redo", () => travel(app, "redo"));
  for (const button of findAll("[data-lang]")) {
    button.addEventListener("click", () => app.go({ lang: button.dataset.lang }));
  }
  onClick("#theme", () => switchTheme(app));
  closeMenusWhenLeft();

  let translatedInto = "";
  app.listen(() => {
    if (translatedInto !== app.state.lang) translate(app);
    translatedInto = app.state.lang;
    styleRoot(app);
    showTitle(app);
    showButtons(app);
  });
}

/**
 * @param {App} app
 * @param {Settings} settings
 */
export function titleOf(app, { title, game, graph }) {
  return title ?? app.word(game) ?? (graph ? app.word("graph-title") : app.word("page-title"));
}

/**
 * @param {App} app
 * @param {Mode} mode
 */
function switchMode(app, mode) {
  app.notices = [];
  app.go({ view: mode === "practise" ? app.state.exercise : mode });
}

/**
 * Moves through the history.
 * @param {App} app
 * @param {"undo" | "redo"} direction
 */
function travel(app, direction) {
  app.model[direction]();
  app.notices = [];
  app.refresh();
}

/** @param {App} app */
function switchTheme(app) {
  const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
  app.go({ theme: isDark ? "light" : "dark" });
}

function closeMenusWhenLeft() {
  addEventListener("click", ({ target }) => {
    for (const menu of findAll(".menu[open]")) {
      const isInside = target instanceof Node && menu.contains(target);
      if (!isInside) menu.removeAttribute("open");
    }
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    for (const menu of findAll(".menu[open]")) menu.removeAttribute("open");
  });
}

/**
 * Puts every fixed text and label of the page into the reader's language.
 * @param {App} app
 */
function translate(app) {
  document.documentElement.lang = app.state.lang;
  for (const element of findAll("[data-word]")) {
    element.textContent = app.word(element.dataset.word ?? "");
  }
  for (const element of findAll("[data-label]")) {
    const label = app.word(element.dataset.label ?? "");
    element.ariaLabel = label;
    if (element.matches("button, summary, select")) element.title = label;
  }
}

/**
 * Tells the style sheets the view, the theme, and whether there is an engine.
 * @param {App} app
 */
function styleRoot({ shown, state, hasEngine }) {
  const root = document.documentElement;
  if (root.dataset.view !== shown.view) root.dataset.view = shown.view;
  if (root.dataset.theme !== state.theme) root.dataset.theme = state.theme;
  root.classList.toggle("has-engine", hasEngine);
}

/** @param {App} app */
function showTitle(app) {
  // A page without an engine has no settings, and keeps the title that it was given.
  if (!app.data.settings) return;
  const title = titleOf(app, app.state.settings);
  setText("h1", title);
  setText("head title", title);
}

/** @param {App} app */
function showButtons({ shown, state, model }) {
  for (const button of findAll("#watch, #practise, #edit")) {
    button.ariaPressed = String(button.id === MODE_OF[shown.view]);
  }
  for (const button of findAll("[data-lang]")) {
    button.ariaPressed = String(button.dataset.lang === state.lang);
  }
  find("#undo").ariaDisabled = String(model.history.past.length === 0);
  find("#redo").ariaDisabled = String(model.history.future.length === 0);
}
