import { find, make } from "../dom.js";

/** @typedef {"right" | "wrong" | "hint"} Tone */

/**
 * @param {Tone} tone
 * @param {string[]} paragraphs
 */
export function giveFeedback(tone, ...paragraphs) {
  const feedback = find("#feedback");
  feedback.dataset.tone = tone;
  const mark = { right: "✓ ", wrong: "✗ ", hint: "" }[tone];
  feedback.replaceChildren(
    ...paragraphs
      .filter(Boolean)
      .map((text) => text.replaceAll(" :", "\u00a0:"))
      .map((text, index) => make("p", {}, index ? text : make("strong", {}, mark + text))),
  );
  find("#show-step").hidden = true;
  if (paragraphs.length > 0) feedback.scrollIntoView({ block: "nearest" });
}

export function clearFeedback() {
  giveFeedback("hint");
}
