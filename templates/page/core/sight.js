// A sight is the part of the state that a drawing shows.
import { lastAtMost } from "../data.js";
import { searchKey } from "./settings.js";

/** A step number that stands for the last step of any search. */
export const LAST_STEP = 2 ** 32 - 1;
/** What to ask the engine for, by view. */
export const DRAW_TASKS = {
  watch: "draw",
  edit: "draw",
  fill: "draw-blank",
  guided: "draw-guided",
};
/** @type {Record<ViewName, Mode>} */
export const MODE_OF = { watch: "watch", edit: "edit", fill: "practise", guided: "practise" };

/**
 * @param {ViewName} view
 * @returns {view is State["exercise"]}
 */
export function isExercise(view) {
  return MODE_OF[view] === "practise";
}

/**
 * The index of this step among those that the drawing holds, or else of the nearest one before.
 * @param {Drawing} drawing
 * @param {number} number
 */
export function stepIndex(drawing, number) {
  return lastAtMost(drawing.steps, (step) => step.number, number);
}

/**
 * A text that is equal for two sights that differ at most in their step.
 * @param {Sight} sight
 */
export function drawingKey({ settings, lang, view, opened }) {
  return JSON.stringify([searchKey(settings), lang, DRAW_TASKS[view], opened]);
}

/**
 * Whether a drawing of this search holds this step, and is folded as that step needs.
 * @param {Drawing} drawing
 * @param {number} number
 */
export function hasStep(drawing, number) {
  const step = drawing.steps[stepIndex(drawing, number)];
  return step.number === Math.min(number, drawing.lastStep) && step.suits;
}
