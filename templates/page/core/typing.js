// A burst is a run of keystrokes that Undo takes back together. It ends when the focus moves and,
// in the tree's text, also at a pause.

const PAUSE_MILLISECONDS = 900;

let burstNumber = 0;
let commandNumber = 0;
let lastKeystrokeTime = 0;
addEventListener("focusin", () => burstNumber++);

/**
 * Notes a keystroke in this field, and gives the name of the burst that it belongs to.
 * @param {HTMLInputElement} field
 */
export function burstIn(field) {
  const now = performance.now();
  if (field.type === "textarea" && now - lastKeystrokeTime > PAUSE_MILLISECONDS) burstNumber++;
  lastKeystrokeTime = now;
  return `${field.id}${field.name} ${burstNumber}`;
}

/** Names a burst for a change that no later one is to join, unless it takes that change back. */
export function newBurst() {
  commandNumber++;
  return `command ${commandNumber}`;
}
