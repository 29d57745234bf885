/** @import { App } from "../core/app.js" */
import { searchKey } from "../core/settings.js";
import { sheetFor, withSheet } from "../core/sheet.js";
import { find, make, onClick, onEnter, onSingleClick, setText, setValue } from "../dom.js";
import { clearFeedback, giveFeedback } from "./feedback.js";

/** @typedef {{text: string, choices: [key: string, text: string][], hint: string}} Prompt */
/** @typedef {{outcome: "right" | "wrong" | "unclear", reason: string}} Verdict */

/**
 * The guided exercise: at each step, what happens next? The engine asks, and judges.
 * @param {App} app
 */
export function connectGuided(app) {
  /** @type {HTMLInputElement} */
  const typed = find("#guess");
  const progress = () => sheetFor(app.state, app.shown.settings).guided;
  const changed = (/** @type {Partial<Sheet["guided"]>} */ changes) =>
    withSheet(app.state, app.shown.settings, { guided: { ...progress(), ...changes } });
  const presentKey = () =>
    JSON.stringify([searchKey(app.shown.settings), app.shown.lang, app.shown.step]);
  /** @type {{key: string, prompt: Prompt | null} | null} */
  let onScreen = null;
  let [askedKey, isJudging] = ["", false];
  // An answer is for the question that the student can see, and only the first counts.
  const mayAnswer = () => onScreen?.key === presentKey() && !isJudging && !app.isBusy;

  const guess = async (/** @type {string} */ answer) => {
    if (!mayAnswer() || !answer.trim()) return;
    isJudging = true;
    /** @type {Verdict | undefined} */
    const verdict = await app.ask({ guess: answer });
    isJudging = false;
    if (!verdict || !mayAnswer() || app.shown.view !== "guided") return;
    if (verdict.outcome === "unclear") return giveFeedback("hint", verdict.reason);
    const isRight = verdict.outcome === "right";
    app.edit(
      changed(isRight ? { step: app.shown.step + 1, guess: "" } : { wrong: progress().wrong + 1 }),
    );
    giveFeedback(verdict.outcome, isRight ? app.word("right") : app.word("wrong"), verdict.reason);
  };

  /** @param {Prompt | null} prompt */
  const showPrompt = (prompt) => {
    const hadFocus = find("#question").contains(document.activeElement);
    const buttons = (prompt?.choices ?? []).map(([key, text]) => {
      const button = make("button", { type: "button" }, text);
      onSingleClick(button, () => guess(key));
      return button;
    });
    setText("#question-text", prompt?.text ?? app.word("finished"));
    find("#question-choices").replaceChildren(...buttons);
    find("#question-value").hidden = !prompt || buttons.length > 0;
    find("#question-help").hidden = !prompt;
    if (hadFocus)
      (prompt ? (buttons[0] ?? typed) : find("#question-text")).focus({ preventScroll: true });
  };

  app.listeners.push(async () => {
    if (app.shown.view !== "guided") return;
    const { wrong, shown, guess } = progress();
    setValue(typed, guess);
    setText(
      "#score",
      `${app.word("wrong-tries")} ${wrong} · ${app.word("answers-shown")} ${shown}`,
    );
    const key = presentKey();
    if (key === askedKey) return;
    askedKey = key;
    /** @type {Prompt | null | undefined} */
    const prompt = await app.ask("ask");
    if (key !== askedKey) return;
    if (prompt === undefined) askedKey = "";
    onScreen = { key, prompt: prompt ?? null };
    showPrompt(onScreen.prompt);
  });
  typed.addEventListener("input", () => app.go(changed({ guess: typed.value })));
  onEnter(typed, () => guess(typed.value));
  onSingleClick("#answer", () => guess(typed.value));
  onClick(
    "#guided-hint",
    () => onScreen?.prompt && giveFeedback("hint", app.word("hint"), onScreen.prompt.hint),
  );
  onSingleClick("#show-me", () => {
    if (!mayAnswer()) return;
    clearFeedback();
    app.edit(changed({ step: app.shown.step + 1, shown: progress().shown + 1, guess: "" }));
  });
}
