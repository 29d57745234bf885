/** @import { App } from "./app.js" */
import { find, findAll, onClick } from "./dom.js";
import { LAST_STEP } from "./link.js";

/** Keystrokes closer together than this are undone as one, in milliseconds. */
const BURST = 900;
/** What changes with the subject, beside the fields that only some subjects have. */
const SUBJECT_KEYS = ["depth", "max-nodes"];
const FIRST_TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]\n";

/** The edit panel's fields, its faults, and undo. */
export class Editor {
  #app;
  /** @type {Settings[]} */
  #history = [];
  #lastEdit = { source: "", time: 0 };
  /**
   * What each subject was when the reader left it, so that looking at a game does not lose the tree.
   * @type {Record<string, Settings>}
   */
  #setAside = {};
  /** @type {HTMLInputElement[]} */
  #fields = findAll("aside .in-edit [name]");

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    for (const field of this.#fields) field.addEventListener("input", () => this.#read(field));
    onClick("#undo", () => this.#undo());
    onClick("#show-place", () => this.#showPlace());
    addEventListener("keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
      if (isUndo && app.state.view === "edit" && event.target !== find("#source")) {
        event.preventDefault();
        this.#undo();
      }
    });
    app.listeners.push(() => app.state.view === "edit" && this.#show());
  }

  /**
   * Searches again with some settings changed; an empty one is removed.
   * @param {Settings} changes
   * @param {string} source What made the change, if a burst of them should be undone as one.
   */
  apply(changes, source = "") {
    const time = performance.now();
    if (!source || source !== this.#lastEdit.source || time - this.#lastEdit.time > BURST)
      this.#history.push(this.#app.settings);
    this.#lastEdit = { source, time };
    const merged = Object.entries({ ...this.#app.settings, focus: "", ...changes });
    const isWritten = !(changes.game ?? this.#app.settings.game);
    return this.#search(
      Object.fromEntries(merged.filter(([key, value]) => value !== "" || (key === "tree" && isWritten))),
    );
  }

  /** @param {Settings} settings */
  #search(settings) {
    this.#app.notify("");
    return this.#app.change({ settings, step: LAST_STEP, opened: [] });
  }

  #undo() {
    const settings = this.#history.pop();
    this.#lastEdit.source = "";
    if (settings) this.#search(settings);
  }

  /** @param {HTMLInputElement} field */
  #read({ name, type, value, checked }) {
    if (name !== "game")
      return this.apply({ [name]: type === "checkbox" ? (checked ? "1" : "") : value }, /^text/.test(type) ? name : "");
    const { settings } = this.#app;
    this.#setAside[settings.game ?? ""] = settings;
    const next = this.#setAside[value] ?? this.#app.data.openings[value] ?? { tree: FIRST_TREE };
    const keys = [...SUBJECT_KEYS, ...this.#fields.filter((field) => field.closest("[data-for]")).map(({ name }) => name)];
    return this.apply({ ...Object.fromEntries(keys.map((key) => [key, next[key] ?? ""])), game: value });
  }

  #show() {
    const { settings, draft } = this.#app;
    for (const field of this.#fields) {
      const value = settings[field.name] ?? "";
      if (field.type === "checkbox") field.checked = value === "1";
      else if (field.value !== value) field.value = value;
      // A link may spell out a default, which the list has as its first, empty, value.
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
    }
    for (const element of findAll("[data-for]"))
      element.hidden = !element.dataset.for?.split(" ").includes(settings.game ?? "");
    find("#undo").ariaDisabled = String(this.#history.length === 0);
    find("#source").ariaInvalid = String(Boolean(draft?.fault.place));
    find("#doubts").textContent = draft ? "" : (this.#app.drawn.doubts ?? []).join("\n");
    find("#fault").hidden = !draft;
    find("#fault p").textContent = [draft?.fault.message, draft?.fault.hint].filter(Boolean).join("\n");
    find("#show-place").hidden = !draft?.fault.place;
  }

  #showPlace() {
    const [line, column] = this.#app.draft?.fault.place ?? [1, 1];
    /** @type {HTMLTextAreaElement} */
    const source = find("#source");
    const lines = source.value.split("\n");
    const start = [...lines.slice(0, line - 1), [...lines[line - 1]].slice(0, column - 1).join("")].join("\n").length;
    source.setSelectionRange(start, start + 1);
    source.focus();
  }
}
