// Which keystrokes Undo takes back together: those of one visit to a field, and in the tree's text, up to a pause.

/** In milliseconds. */
const PAUSE = 900;
let [bursts, lastKeystroke] = [0, 0];
addEventListener("focusin", () => bursts++);

/** @param {HTMLInputElement} field */
export function burstIn(field) {
  const now = performance.now();
  if (field.type === "textarea" && now - lastKeystroke > PAUSE) bursts++;
  lastKeystroke = now;
  return `${field.id}${field.name} ${bursts}`;
}
