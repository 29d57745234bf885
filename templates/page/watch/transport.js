/** @import { App } from "../core/app.js" */
import { stepIndex } from "../core/sight.js";
import { find, onClick, setText, setValue } from "../dom.js";

/** The time between steps while playing at the usual speed, in milliseconds. */
const BEAT = 1300;

/**
 * Whether stepping enters folded subtrees, which only the engine can open.
 * @param {App} app
 */
function entersFolds(app) {
  return app.hasEngine && app.drawing.isAbridged;
}

/**
 * The next step where a student's program went wrong, going round to the first after the last.
 * There is none once another search is on screen.
 * @param {App} app
 * @param {number} now
 */
function nextFault(app, now) {
  const { faults } = app.data;
  if (!faults || !app.showsExported) return undefined;
  return faults.find((step) => step > now) ?? faults[0];
}

/**
 * The step that each button leads to, by the button's id. It is `undefined` if there is none.
 * @param {App} app
 * @returns {Record<string, number | undefined>}
 */
function destinations(app) {
  const { steps, lastStep } = app.drawing;
  const now = Math.min(app.state.step, lastStep);
  const hasBefore = now > 0;
  const hasAfter = now < lastStep;
  const jumps = {
    first: hasBefore ? 0 : undefined,
    last: hasAfter ? lastStep : undefined,
    "to-fault": nextFault(app, now),
  };

  if (entersFolds(app)) {
    return {
      ...jumps,
      back: hasBefore ? now - 1 : undefined,
      next: hasAfter ? now + 1 : undefined,
      over: hasAfter ? app.step.over : undefined,
      "next-cut": app.step.nextCut ?? undefined,
    };
  }

  // Only the steps that the drawing holds can be shown.
  const index = stepIndex(app.drawing, now);
  const { over } = app.step;
  return {
    ...jumps,
    back: steps[index - 1]?.number,
    next: steps[index + 1]?.number,
    over: steps.find(({ number }) => number > now && number >= over)?.number,
    "next-cut": steps.find(({ number, isCut }) => number > now && isCut)?.number,
  };
}

/** The stepping buttons, Play, the speed and the scrubber. */
export class Transport {
  #app;
  /** @type {HTMLInputElement} */
  #scrubber = find("#scrubber");
  /** @type {HTMLSelectElement} */
  #speed = find("#speed");
  /** The timer of the next step. It is 0 unless the search is playing. */
  #timer = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  connect() {
    const app = this.#app;
    for (const button of Object.keys(destinations(app))) {
      onClick(`#${button}`, () => this.#goTo(destinations(app)[button]));
    }
    onClick("#play", () => this.#togglePlaying());
    this.#speed.addEventListener("change", () => app.go({ speed: Number(this.#speed.value) }));
    this.#scrubber.addEventListener("input", () => this.#scrub());

    app.listen((previous) => {
      const { settings, view } = app.shown;
      if (settings !== previous.settings || view !== previous.view) this.#pause();
      this.#showButtons();
      this.#showScrubber();
    });
  }

  /** @param {number | undefined} step */
  #goTo(step) {
    this.#pause();
    if (step !== undefined) this.#app.go({ step });
  }

  #scrub() {
    const position = this.#scrubber.valueAsNumber;
    this.#goTo(entersFolds(this.#app) ? position : this.#app.drawing.steps[position].number);
  }

  #togglePlaying() {
    if (this.#timer) return this.#pause();
    // From the last step, playing starts again at the first.
    this.#app.go({ step: destinations(this.#app).next ?? 0 });
    this.#play();
  }

  #play() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#beat(), BEAT / this.#app.state.speed);
    this.#labelPlayButton("pause");
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#labelPlayButton("play");
  }

  /** @param {"play" | "pause"} word */
  #labelPlayButton(word) {
    find("#play").dataset.word = word;
    setText("#play", this.#app.word(word));
  }

  #beat() {
    const app = this.#app;
    const { next } = destinations(app);
    if (next !== undefined && !app.isBusy) app.go({ step: next });

    const isAtEnd = destinations(app).next === undefined;
    if (isAtEnd) this.#pause();
    else this.#play();
  }

  #showButtons() {
    const app = this.#app;
    const leadsTo = destinations(app);
    // The `disabled` attribute would throw the keyboard's focus off the button.
    for (const [button, step] of Object.entries(leadsTo)) {
      find(`#${button}`).ariaDisabled = String(step === undefined);
    }
    find("#steering").hidden = !app.mayStep;
    setValue(this.#speed, String(app.state.speed));

    const fault = leadsTo["to-fault"];
    const isFirstFault = fault === app.data.faults?.[0];
    find("#to-fault").hidden = fault === undefined;
    if (app.drawing.program?.report.verdict === "doubts") {
      setText("#to-fault", isFirstFault ? app.word("first-doubt") : app.word("next-doubt"));
    } else {
      setText("#to-fault", isFirstFault ? app.word("first-fault") : app.word("next-fault"));
    }
  }

  #showScrubber() {
    const { drawing, shown, isBusy } = this.#app;
    const scrubber = this.#scrubber;
    // While the reader drags ahead of the drawing, the scrubber must not jump back.
    if (isBusy && scrubber.matches(":active")) return;

    if (entersFolds(this.#app)) {
      scrubber.max = String(drawing.lastStep);
      scrubber.value = String(shown.step);
    } else {
      scrubber.max = String(drawing.steps.length - 1);
      scrubber.value = String(stepIndex(drawing, shown.step));
    }
    const counter = `${shown.step} / ${drawing.lastStep}`;
    scrubber.ariaValueText = counter;
    setText("#counter", counter);
  }
}
