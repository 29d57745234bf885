/** @import { App } from "./app.js" */
// The engine's messages are the command line's. Here their flags become the page's own controls.

/** Matches a user's own text in backticks, or else a flag and the word that follows it. */
const FLAG = /`[^`]*`|(?<![\p{L}\d-])(--[a-z][a-z-]*|-[af])(?![\p{L}\d])(?: ([\w-]+))?/gu;
/** Matches a setting's key in backticks, at the end of a message. */
const FINAL_KEY = /`([a-z-]+)`$/;
/**
 * The controls that are not named after their flags.
 * @type {Record<string, string>}
 */
const CONTROLS = {
  "-a": "algorithm",
  "--game": "subject",
  "--leaves": "branching",
  "-f": "download",
};

/**
 * A notice or an error in the reader's language.
 * @param {App} app
 * @param {Notice} notice
 */
export function wording(app, notice) {
  if (typeof notice === "string") return app.word(notice);
  if ("verbatim" in notice) return notice.verbatim;
  if (notice.word) return app.word(notice.word);

  let text = notice.text?.[app.state.lang] ?? "";
  if (notice.kind === "options") {
    // The message about a value that a setting cannot take ends with the setting's key.
    text = text.replace(FINAL_KEY, (whole, key) => (app.word(key) ? `--${key}` : whole));
  }
  return withControls(app, text);
}

/**
 * Replaces each flag in a message by the name of its control. A user's own text is left alone.
 * @param {App} app
 * @param {string} text
 */
export function withControls(app, text) {
  return text.replace(FLAG, (whole, flag, next) => (flag ? controlFor(app, flag, next) : whole));
}

/**
 * @param {App} app
 * @param {string} flag
 * @param {string | undefined} next The word after the flag, which may or may not be its value.
 */
function controlFor(app, flag, next) {
  const key = CONTROLS[flag] ?? flag.slice("--".length);
  const control = quoted(app, app.word(key) ?? key.replaceAll("-", " "));
  if (!next) return control;
  if (flag === "-f") return `${control} › ${next.toUpperCase()}`;

  const choiceKey = flag === "-a" || flag === "--game" ? next : `${key}-${next}`;
  const choice = app.word(choiceKey);
  return choice ? quoted(app, choice) : `${control} ${next}`;
}

/**
 * Puts a name between the quotation marks of the reader's language.
 * @param {App} app
 * @param {string} name
 */
function quoted(app, name) {
  return app.word("quoted").replace("…", name);
}
