/** @import { App } from "../core/app.js" */
import { searchKey } from "../core/settings.js";
import { find, make, onClick, onEnter, onSingleClick, setText, setValue } from "../dom.js";
import { clearFeedback, giveFeedback } from "./feedback.js";

/**
 * A question for the student. One without choices asks for a value.
 * @typedef {{text: string, choices: [key: string, text: string][], hint: string}} Prompt
 */
/** @typedef {{outcome: "right" | "wrong" | "unclear", reason: string}} Verdict */

/** The guided exercise: at each step, what happens next? The engine asks, and judges. */
export class Guided {
  #app;
  /** @type {HTMLInputElement} */
  #field = find("#guess");
  /** The key of the step that the engine was last asked about. */
  #askedKey = "";
  /**
   * The question that the student can see. After the last step, its prompt is `null`.
   * @type {{key: string, prompt: Prompt | null} | null}
   */
  #onScreen = null;
  #isJudging = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  connect() {
    const app = this.#app;
    app.listen(() => {
      if (app.shown.view !== "guided") return;
      this.#showProgress();
      this.#askForPrompt();
    });

    const field = this.#field;
    field.addEventListener("input", () => app.go(this.#withProgress({ guess: field.value })));
    onEnter(field, () => this.#judge(field.value));
    onSingleClick("#answer", () => this.#judge(field.value));
    onClick("#guided-hint", () => this.#giveHint());
    onSingleClick("#show-me", () => this.#showAnswer());
  }

  get #progress() {
    return this.#app.sheet.guided;
  }

  /** @param {Partial<Sheet["guided"]>} changes */
  #withProgress(changes) {
    return this.#app.withSheet({ guided: { ...this.#progress, ...changes } });
  }

  /** A text that differs for each question. */
  get #presentKey() {
    const { settings, lang, step } = this.#app.shown;
    return JSON.stringify([searchKey(settings), lang, step]);
  }

  /** An answer is for the question that the student can see, and only the first counts. */
  get #mayAnswer() {
    return this.#onScreen?.key === this.#presentKey && !this.#isJudging && !this.#app.isBusy;
  }

  #showProgress() {
    const app = this.#app;
    const { wrong, shown, guess } = this.#progress;
    setValue(this.#field, guess);
    setText(
      "#score",
      `${app.word("wrong-tries")} ${wrong} · ${app.word("answers-shown")} ${shown}`,
    );
  }

  async #askForPrompt() {
    const key = this.#presentKey;
    if (key === this.#askedKey) return;
    this.#askedKey = key;

    /** @type {Prompt | null | undefined} */
    const prompt = await this.#app.ask("ask");
    if (key !== this.#askedKey) return;
    // If the engine gave no answer, it is asked again at the next change.
    if (prompt === undefined) this.#askedKey = "";
    this.#onScreen = { key, prompt: prompt ?? null };
    this.#showPrompt(this.#onScreen.prompt);
  }

  /** @param {Prompt | null} prompt */
  #showPrompt(prompt) {
    const hadFocus = find("#question").contains(document.activeElement);
    const buttons = (prompt?.choices ?? []).map(([key, text]) => {
      const button = make("button", { type: "button" }, text);
      onSingleClick(button, () => this.#judge(key));
      return button;
    });
    setText("#question-text", prompt?.text ?? this.#app.word("finished"));
    find("#question-choices").replaceChildren(...buttons);
    find("#question-value").hidden = !prompt || buttons.length > 0;
    find("#question-help").hidden = !prompt;
    // On a phone, the verdict on the last answer may have scrolled the panel past the question.
    find("#question").scrollIntoView({ block: "nearest" });

    if (hadFocus) {
      const firstControl = buttons[0] ?? this.#field;
      const target = prompt ? firstControl : find("#question-text");
      target.focus({ preventScroll: true });
    }
  }

  /** @param {string} answer */
  async #judge(answer) {
    const app = this.#app;
    if (!this.#mayAnswer || !answer.trim()) return;

    this.#isJudging = true;
    /** @type {Verdict | undefined} */
    const verdict = await app.ask({ guess: answer });
    this.#isJudging = false;
    if (!verdict || !this.#mayAnswer || app.shown.view !== "guided") return;

    if (verdict.outcome === "right") {
      app.edit(this.#withProgress({ step: app.shown.step + 1, guess: "" }));
      giveFeedback("right", app.word("right"), verdict.reason);
    } else if (verdict.outcome === "wrong") {
      app.edit(this.#withProgress({ wrong: this.#progress.wrong + 1 }));
      giveFeedback("wrong", app.word("wrong"), verdict.reason);
    } else {
      giveFeedback("hint", verdict.reason);
    }
  }

  #giveHint() {
    const prompt = this.#onScreen?.prompt;
    if (prompt) giveFeedback("hint", this.#app.word("hint"), prompt.hint);
  }

  #showAnswer() {
    if (!this.#mayAnswer) return;
    clearFeedback();
    const step = this.#app.shown.step + 1;
    this.#app.edit(this.#withProgress({ step, shown: this.#progress.shown + 1, guess: "" }));
  }
}
