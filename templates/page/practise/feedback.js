import { find, make } from "../dom.js";

/** @typedef {"right" | "wrong" | "hint"} Tone */

/** @type {Record<Tone, string>} */
const SIGNS = { right: "✓ ", wrong: "✗ ", hint: "" };

/**
 * Tells the student something. The first paragraph is in bold, and empty ones are left out.
 * @param {Tone} tone
 * @param {string[]} paragraphs
 */
export function giveFeedback(tone, ...paragraphs) {
  const [heading, ...rest] = paragraphs.filter(Boolean).map(keepColonsAttached);
  const feedback = find("#feedback");
  feedback.dataset.tone = tone;
  feedback.replaceChildren(...rest.map((text) => make("p", {}, text)));
  if (heading) feedback.prepend(make("p", {}, make("strong", {}, SIGNS[tone] + heading)));

  find("#show-step").hidden = true;
  if (paragraphs.length > 0) feedback.scrollIntoView({ block: "nearest" });
}

export function clearFeedback() {
  giveFeedback("hint");
}

/**
 * French puts a space before a colon, and a line must not break there.
 * @param {string} text
 */
function keepColonsAttached(text) {
  return text.replaceAll(" :", "\u00a0:");
}
