// A sheet is a student's work on one search. Each search has its own, so a look at another
// search loses nothing.
import { isSameData } from "../data.js";
import { searchKey } from "./settings.js";

/** @type {Sheet} */
export const BLANK_SHEET = {
  answers: { values: {}, alphas: {}, betas: {}, cuts: [], choice: null },
  checked: null,
  guided: { step: 0, wrong: 0, shown: 0, guess: "" },
};

/**
 * @param {State} state
 * @param {Settings} settings
 */
export function sheetFor(state, settings) {
  return state.sheets[searchKey(settings)] ?? BLANK_SHEET;
}

/**
 * The state's sheets, with changes made to the sheet of these settings. A blank one is not kept.
 * @param {State} state
 * @param {Settings} settings
 * @param {Partial<Sheet>} changes
 */
export function withSheet(state, settings, changes) {
  const key = searchKey(settings);
  const sheets = { ...state.sheets, [key]: { ...sheetFor(state, settings), ...changes } };
  if (isSameData(sheets[key], BLANK_SHEET)) delete sheets[key];
  return { sheets };
}
