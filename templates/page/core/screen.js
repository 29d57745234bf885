// What the window leaves to the tree. See src/render/drawing/screen.rs.
import { find } from "../dom.js";

/** The least size of the drawing's text, in pixels, unless the reader zooms out. */
export const LEAST_TEXT = { usual: 14, compact: 11, presenting: 20, unfolding: 9 };
const PHONE_WIDTH = 600;
/** In pixels. A smaller change of the window is not worth a new layout. */
const GRAIN = 16;
/** Three rows of tic-tac-toe's nine cards, in heights of text. */
const CARDS = { width: 58, height: 32 };

/**
 * Not the canvas's own size, which a longer sentence changes: nodes must not move between steps.
 * @returns {TreeScreen}
 */
export function measureScreen() {
  const { clientWidth, clientHeight } = find("#tree-room");
  const [width, height] = [clientWidth, clientHeight].map((length) =>
    Math.max(160, length - (length % GRAIN)),
  );
  const isPresenting = document.documentElement.classList.contains("presenting");
  const isPhone = Math.min(innerWidth, innerHeight * 1.4) < PHONE_WIDTH;
  const text = LEAST_TEXT[isPhone ? "compact" : isPresenting ? "presenting" : "usual"];
  return {
    width,
    height,
    text,
    isCramped: width < CARDS.width * text || height < CARDS.height * text,
  };
}

/**
 * @param {Drawing} drawing
 * @param {TreeScreen} screen
 */
export function isLaidOutFor({ reliesOn }, screen) {
  return Object.entries(screen).every(([key, value]) => (Object(reliesOn)[key] ?? value) === value);
}
