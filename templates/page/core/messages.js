/** @import { App } from "./app.js" */
// The engine's messages are the command line's. Here their flags become the page's own controls.

/** A user's own text in backticks, or a flag with the word that follows it. */
const FLAG = /`[^`]*`|(?<![\p{L}\d-])(--[a-z][a-z-]*|-[af])(?![\p{L}\d])(?: ([\w-]+))?/gu;
/** @type {Record<string, string>} */
const CONTROLS = {
  "-a": "algorithm",
  "--game": "subject",
  "--leaves": "branching",
  "-f": "download",
};

/**
 * @param {App} app
 * @param {string} text
 */
function withControls(app, text) {
  const quoted = (/** @type {string} */ name) => app.word("quoted").replace("…", name);
  return text.replace(
    FLAG,
    (whole, /** @type {string | undefined} */ flag, /** @type {string | undefined} */ next) => {
      if (!flag) return whole;
      const key = CONTROLS[flag] ?? flag.slice(2);
      const control = quoted(app.word(key) ?? key.replaceAll("-", " "));
      if (!next) return control;
      if (flag === "-f") return `${control} › ${next.toUpperCase()}`;
      const choice = app.word(flag === "-a" || flag === "--game" ? next : `${key}-${next}`);
      return choice ? quoted(choice) : `${control} ${next}`;
    },
  );
}

/**
 * A notice or a fault in the reader's language.
 * @param {App} app
 * @param {Notice} notice
 */
export function wording(app, notice) {
  if (typeof notice === "string") return app.word(notice);
  if ("verbatim" in notice) return notice.verbatim;
  if (notice.word) return app.word(notice.word);
  const text = notice.text?.[app.state.lang] ?? "";
  // A value that a setting cannot take: the message ends with the setting's key.
  const named =
    notice.kind === "options"
      ? text.replace(/`([a-z-]+)`$/, (whole, key) => (app.word(key) ? `--${key}` : whole))
      : text;
  return withControls(app, named);
}
