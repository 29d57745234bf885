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
    ...paragraphs
      .map((text) => text.replaceAll(" :", "\u00a0:"))
      .map((text, index) => make("p", {}, index ? text : make("strong", {}, mark + text))),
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
  const another = async () => {
    /** @type {string | undefined} */
    const tree = await app.ask({ another: crypto.getRandomValues(new Uint32Array(1))[0] });
    const { game, depth, ...rest } = app.state.settings;
    const settings = depth && !game ? { ...rest, depth } : rest;
    app.notify("");
    if (tree)
      app.change({ settings: { ...settings, tree }, step: 0, view: app.state.view === "guided" ? "guided" : "fill" });
  };
  onClick("#another", another);
  onClick("#small-tree", another);
  onClick("#practise", async () => {
    app.notify("");
    const fault = await app.change({ view: "fill", step: 0, opened: [] });
    find("#small-tree").hidden = !fault;
  });
  app.listeners.push((previous) => {
    const { view, settings, lang } = app.state;
    if (view !== previous.view || settings !== previous.settings || lang !== previous.lang) clearFeedback();
    if (view === "watch" || view === "guided") find("#overlay").replaceChildren();
    find("#fill-in").ariaPressed = String(view === "fill");
    find("#guided").ariaPressed = String(view === "guided");
  });
}
