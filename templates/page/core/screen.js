// What the window leaves to the tree. See src/render/page/drawing/screen.rs.
import { find } from "../dom.js";

/** The least size of the drawing's text, in pixels, unless the reader zooms out. */
export const LEAST_TEXT = { usual: 14, compact: 11, presenting: 20 };
/** A window narrower than this many pixels is taken for a phone. */
const PHONE_WIDTH = 600;
/** A phone may be on its side, so a window counts as no wider than this many times its height. */
const WIDEST_ASPECT = 1.4;
/** Lengths are rounded down to this many pixels. A smaller change is not worth a new layout. */
const GRAIN = 16;
const LEAST_LENGTH = 160;
/** A screen is cramped if it cannot hold three rows of nine tic-tac-toe cards, in text heights. */
const CARDS = { width: 58, height: 32 };

/**
 * Measures `#tree-room`. The canvas's own size changes with the length of the sentence below it,
 * and nodes must not move between steps.
 * @returns {TreeScreen}
 */
export function measureScreen() {
  const room = find("#tree-room");
  const width = roundedDown(room.clientWidth);
  const height = roundedDown(room.clientHeight);
  const text = leastText();
  const isCramped = width < CARDS.width * text || height < CARDS.height * text;
  return { width, height, text, isCramped };
}

/** @param {number} length */
function roundedDown(length) {
  return Math.max(LEAST_LENGTH, length - (length % GRAIN));
}

function leastText() {
  const isPhone = Math.min(innerWidth, innerHeight * WIDEST_ASPECT) < PHONE_WIDTH;
  if (isPhone) return LEAST_TEXT.compact;
  const isPresenting = document.documentElement.classList.contains("presenting");
  return isPresenting ? LEAST_TEXT.presenting : LEAST_TEXT.usual;
}

/**
 * Whether the screen has every property that the drawing's layout relies on.
 * @param {Drawing} drawing
 * @param {TreeScreen} screen
 */
export function isLaidOutFor({ reliesOn }, screen) {
  const properties = /** @type {(keyof TreeScreen)[]} */ (Object.keys(screen));
  return properties.every((property) => {
    const reliedOn = reliesOn[property] ?? null;
    return reliedOn === null || reliedOn === screen[property];
  });
}
