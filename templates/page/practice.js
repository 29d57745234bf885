/** @import { App } from "./app.js" */
import { find, make, onClick } from "./dom.js";

/**
 * @param {"right" | "wrong" | "hint"} tone
 * @param {string[]} paragraphs
 */
export function giveFeedback(tone, ...paragraphs) {
  find("#feedback").dataset.tone = tone;
  const mark = { right: "✓ ", wrong: "✗ ", hint: "" }[tone];
  find("#feedback").replaceChildren(
    ...paragraphs.map((text, index) => make("p", {}, index ? text : make("strong", {}, mark + text))),
  );
  find("#show-step").hidden = true;
}

export function clearFeedback() {
  giveFeedback("hint");
}

/**
 * What the two forms of exercise share.
 * @param {App} app
 */
export function connectPractice(app) {
  onClick("#fill-in", () => app.change({ view: "fill", step: 0 }));
  onClick("#guided", () => app.change({ view: "guided", step: 0 }));
  onClick("#another", async () => {
    /** @type {string | undefined} */
    const tree = await app.ask({ another: crypto.getRandomValues(new Uint32Array(1))[0] });
    const { game, depth, ...rest } = app.state.settings;
    if (tree) app.change({ settings: { ...rest, ...(depth && !game ? { depth } : {}), tree }, step: 0 });
  });
  app.listeners.push((previous) => {
    const { view, settings, lang } = app.state;
    if (view !== previous.view || settings !== previous.settings || lang !== previous.lang) clearFeedback();
    if (view === "watch" || view === "guided") find("#overlay").replaceChildren();
    find("#fill-in").ariaPressed = String(view === "fill");
    find("#guided").ariaPressed = String(view === "guided");
  });
}
