/** @import { App } from "./app.js" */
import { find, findAll, make, onClick } from "./dom.js";
import { LAST_STEP } from "./link.js";

/** @type {Record<string, [name: string, type: string]>} */
const DOWNLOADS = {
  svg: ["tree.svg", "image/svg+xml"],
  dot: ["tree.dot", "text/vnd.graphviz"],
  tikz: ["tree.tex", "application/x-tex"],
  tree: ["game.tree", "application/octet-stream"],
};

/**
 * The modes, the language, the theme, sharing and downloads.
 * @param {App} app
 */
export function connectHeader(app) {
  const root = document.documentElement;
  const switchTo = (/** @type {Partial<State>} */ changes) => {
    app.notify("");
    app.change(changes);
  };
  onClick("#watch", () => switchTo({ view: "watch" }));

  // An edit is a question about the result, so the result is what it shows.
  onClick("#edit", () => switchTo({ view: "edit", step: LAST_STEP }));
  for (const button of findAll("[data-lang]"))
    button.addEventListener("click", () => switchTo({ lang: button.dataset.lang }));
  for (const button of findAll("[data-download]"))
    button.addEventListener("click", () => download(app, button.dataset.download ?? ""));
  onClick("#theme", () => {
    root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  });
  onClick("#share", () => share(app));

  app.listeners.push(() => {
    const { lang, view } = app.state;
    if (root.lang !== lang || !find("#theme").title) translate(app);
    root.dataset.view = view;
    root.classList.toggle("has-engine", app.hasEngine);
    const mode = view === "watch" || view === "edit" ? view : "practise";
    for (const button of findAll("#watch, #practise, #edit")) button.ariaPressed = String(button.id === mode);
    for (const button of findAll("[data-lang]")) button.ariaPressed = String(button.dataset.lang === lang);
  });
}

/** @param {App} app */
function translate(app) {
  document.documentElement.lang = app.state.lang;
  for (const element of findAll("[data-word]")) element.textContent = app.word(element.dataset.word ?? "");
  for (const element of findAll("[data-label]")) {
    element.ariaLabel = app.word(element.dataset.label ?? "");
    if (element.matches(".icon, select")) element.title = element.ariaLabel;
  }
}

/** @param {App} app */
async function share(app) {
  try {
    await navigator.clipboard.writeText(new URL(app.link, location.href).href);
    app.notify(app.word("copied"));
  } catch {
    app.notify(app.word("copy-address"));
  }
}

/**
 * @param {App} app
 * @param {string} format
 */
async function download(app, format) {
  find("#downloads").removeAttribute("open");
  /** @type {[text: string, notices: string[]] | undefined} */
  const exported = await app.ask({ export: format });
  if (!exported) return;
  const [text, notices] = exported;
  if (notices.length > 0) app.notify(notices.join("\n"));
  const [name, type] = DOWNLOADS[format];
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
