/** @import { App } from "../core/app.js" */
import { stepIndex } from "../core/sight.js";
import { find, onClick, setText, setValue } from "../dom.js";

/** Between steps while playing at the usual speed, in milliseconds. */
const BEAT = 1300;

/**
 * Whether stepping enters folded subtrees, which only the engine can open.
 * @param {App} app
 */
function entersFolds(app) {
  return app.hasEngine && app.drawing.isAbridged;
}

/**
 * The steps where a student's program went wrong, while its search is the one on screen.
 * @param {App} app
 */
function faultsOf({ data, showsExported }) {
  return data.faults && showsExported ? data.faults : [];
}

/**
 * Where each button leads; `undefined` if nowhere.
 * @param {App} app
 * @returns {Record<string, number | undefined>}
 */
function destinations(app) {
  const { steps, lastStep } = app.drawing;
  const now = Math.min(app.state.step, lastStep);
  const index = stepIndex(app.drawing, now);
  const [hasBefore, hasAfter] = [now > 0, now < lastStep];
  const later = (/** @type {(step: Step) => boolean} */ test) =>
    steps.find((step) => step.number > now && test(step))?.number;
  const jumps = {
    first: hasBefore ? 0 : undefined,
    last: hasAfter ? lastStep : undefined,
    "to-fault": faultsOf(app).find((step) => step > now) ?? faultsOf(app)[0],
  };
  if (!entersFolds(app)) {
    return {
      ...jumps,
      back: steps[index - 1]?.number,
      next: steps[index + 1]?.number,
      over: later((step) => step.number >= app.step.over),
      "next-cut": later((step) => step.isCut),
    };
  }
  return {
    ...jumps,
    back: hasBefore ? now - 1 : undefined,
    next: hasAfter ? now + 1 : undefined,
    over: hasAfter ? app.step.over : undefined,
    "next-cut": app.step.nextCut ?? undefined,
  };
}

/**
 * The stepping buttons, play and the scrubber.
 * @param {App} app
 */
export function connectTransport(app) {
  /** @type {HTMLInputElement} */
  const scrubber = find("#scrubber");
  /** @type {HTMLSelectElement} */
  const speed = find("#speed");
  let timer = 0;

  const setPlaying = (/** @type {boolean} */ plays) => {
    clearTimeout(timer);
    timer = plays ? setTimeout(beat, BEAT / app.state.speed) : 0;
    find("#play").dataset.word = plays ? "pause" : "play";
    setText("#play", app.word(plays ? "pause" : "play"));
  };
  const beat = () => {
    const { next } = destinations(app);
    if (next !== undefined && !app.isBusy) app.go({ step: next });
    setPlaying(destinations(app).next !== undefined);
  };
  const go = (/** @type {number | undefined} */ step) => {
    setPlaying(false);
    if (step !== undefined) app.go({ step });
  };

  for (const button of Object.keys(destinations(app)))
    onClick(`#${button}`, () => go(destinations(app)[button]));
  onClick("#play", () => {
    if (timer) return setPlaying(false);
    app.go({ step: destinations(app).next ?? 0 });
    setPlaying(true);
  });
  speed.addEventListener("change", () => app.go({ speed: Number(speed.value) }));
  scrubber.addEventListener("input", () =>
    go(
      entersFolds(app) ? scrubber.valueAsNumber : app.drawing.steps[scrubber.valueAsNumber].number,
    ),
  );

  app.listeners.push((previous) => {
    const { drawing, shown } = app;
    if (shown.settings !== previous.settings || shown.view !== previous.view) setPlaying(false);
    const leadsTo = destinations(app);
    // Not `disabled`, which would throw the keyboard's focus off the button.
    for (const [button, step] of Object.entries(leadsTo))
      find(`#${button}`).ariaDisabled = String(step === undefined);
    find("#steering").hidden = !app.mayStep;
    find("#to-fault").hidden = leadsTo["to-fault"] === undefined;
    setText(
      "#to-fault",
      leadsTo["to-fault"] === app.data.faults?.[0]
        ? app.word("first-fault")
        : app.word("next-fault"),
    );
    setValue(speed, String(app.state.speed));
    if (app.isBusy && scrubber.matches(":active")) return;
    scrubber.max = String(entersFolds(app) ? drawing.lastStep : drawing.steps.length - 1);
    scrubber.value = String(entersFolds(app) ? shown.step : stepIndex(drawing, shown.step));
    scrubber.ariaValueText = `${shown.step} / ${drawing.lastStep}`;
    setText("#counter", `${shown.step} / ${drawing.lastStep}`);
  });
}
