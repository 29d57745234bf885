// The address: `#step=17&mode=edit&algorithm=alphabeta&tree=…`. Stored links must open in every later release.

/** As a step, it means the last one. */
export const LAST_STEP = 2 ** 32 - 1;

const PAGE_KEYS = ["step", "mode", "lang", "open", "length"];
/** @type {Record<ViewName, string>} */
const MODES = { watch: "watch", edit: "edit", fill: "practise", guided: "guided" };

/**
 * Equal for equal settings, whatever the order of their keys.
 * @param {Settings} settings
 */
export function settingsKey(settings) {
  return JSON.stringify(Object.entries(settings).sort());
}

/**
 * The state that an address asks for, or `null` if it is damaged.
 * @param {string} hash
 * @param {State} start The page as it was exported.
 * @param {string[]} languages
 * @returns {State | null}
 */
export function readLink(hash, start, languages) {
  try {
    // URLSearchParams would pass over a broken escape in silence.
    decodeURIComponent(hash);
  } catch {
    return null;
  }
  const link = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const views = /** @type {ViewName[]} */ (Object.keys(MODES));
  const mode = link.mode === "practice" ? "practise" : link.mode;
  const view = mode ? views.find((name) => MODES[name] === mode) : start.view;
  const given = Object.fromEntries(Object.entries(link).filter(([key]) => !PAGE_KEYS.includes(key)));
  const isWhole = "tree" in given || "game" in given;
  const isDamaged =
    !/^\d*$/.test(link.step ?? "") ||
    !/^[\d.,]*$/.test(link.open ?? "") ||
    !languages.includes(link.lang ?? start.lang) ||
    Object.values(given).some((value) => value === "" && !isWhole) ||
    // A mail program may cut a long link short.
    ("length" in link && Number(link.length) !== link.tree?.length);
  if (!view || isDamaged) return null;
  const usualStep = { watch: start.step, edit: LAST_STEP, fill: 0, guided: 0 }[view];
  return {
    settings: isWhole ? given : { ...start.settings, ...given },
    lang: link.lang ?? start.lang,
    view,
    step: link.step ? Math.min(Number(link.step), LAST_STEP - 1) : usualStep,
    opened: link.open ? link.open.split(",").map((path) => path.split(".").filter(Boolean).map(Number)) : [],
  };
}

/**
 * Leaves out whatever the page has already.
 * @param {State} state
 * @param {State} start
 */
export function linkTo(state, start) {
  const link = new URLSearchParams({ step: String(state.step) });
  if (state.view !== start.view) link.set("mode", MODES[state.view]);
  if (state.lang !== start.lang) link.set("lang", state.lang);
  if (state.opened.length > 0) link.set("open", state.opened.map((path) => `${path.join(".")}.`).join(","));
  if (settingsKey(state.settings) !== settingsKey(start.settings)) {
    const { tree, ...options } = state.settings;
    for (const [key, value] of Object.entries(options)) link.set(key, value);
    if (tree !== undefined) {
      link.set("length", String(tree.length));
      link.set("tree", tree);
    }
  }
  return `#${link}`;
}

/** Writes the address, more slowly during a burst, because Chromium ignores more than 200 writes in 10 s. */
export class Address {
  /** @type {number[]} */
  #recent = [];
  #timer = 0;

  /** @param {string} hash */
  write(hash, mayRetry = true) {
    this.cancel();
    const now = performance.now();
    this.#recent = this.#recent.filter((time) => now - time < 10_000);
    const wait = this.#recent.length < 165 ? 0 : (this.#recent.at(-1) ?? 0) + 350 - now;
    if (wait > 0) {
      this.#timer = setTimeout(() => this.write(hash), wait);
    } else if (hash !== location.hash) {
      this.#recent.push(now);
      try {
        history.replaceState(null, "", hash);
      } catch {
        // Safari refuses a burst sooner. A sandboxed frame always refuses, and works without an address.
        if (mayRetry) this.#timer = setTimeout(() => this.write(hash, false), 10_000);
      }
    }
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}
