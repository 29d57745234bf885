/** @import { App } from "./app.js" */
import { find, make, onClick } from "./dom.js";
import { clearFeedback, giveFeedback } from "./practice.js";

/** @typedef {{text: string, choices: [key: string, text: string][], hint: string}} Prompt */

/**
 * The guided exercise: at each step, what happens next? The engine asks, and judges.
 * @param {App} app
 */
export function connectGuided(app) {
  /** @type {HTMLInputElement} */
  const typed = find("#guess");
  /** @type {Prompt | null | undefined} */
  let prompt = null;
  let wrongTries = 0;

  const advance = () => app.change({ step: app.state.step + 1 });
  const guess = async (/** @type {string} */ answer) => {
    const { state } = app;
    const isRight = await app.ask({ guess: answer });
    if (state !== app.state) return;
    wrongTries += isRight ? 0 : 1;
    giveFeedback(isRight ? "right" : "wrong", app.word(isRight ? "right" : "wrong"));
    if (isRight) advance();
  };

  app.listeners.push(async () => {
    const { state } = app;
    if (state.view !== "guided") return;
    if (state.step === 0) wrongTries = 0;
    /** @type {Prompt | null | undefined} */
    const asked = await app.ask("ask");
    if (state !== app.state) return;
    prompt = asked;
    const hadFocus = find("#question").contains(document.activeElement);
    const buttons = (prompt?.choices ?? []).map(([key, text]) =>
      make("button", { type: "button", onclick: () => guess(key) }, text),
    );
    find("#question-text").textContent = prompt?.text ?? `${app.word("finished")} ${wrongTries}`;
    find("#question-choices").replaceChildren(...buttons);
    find("#question-value").hidden = !prompt || buttons.length > 0;
    find("#question-help").hidden = !prompt;
    typed.value = "";
    if (hadFocus) (prompt ? (buttons[0] ?? typed) : find("#another")).focus({ preventScroll: true });
  });
  find("#question").addEventListener("submit", (event) => {
    event.preventDefault();
    if (typed.value.trim()) guess(typed.value);
  });
  onClick("#guided-hint", () => prompt && giveFeedback("hint", app.word("hint"), prompt.hint));
  onClick("#show-me", () => {
    clearFeedback();
    advance();
  });
}
