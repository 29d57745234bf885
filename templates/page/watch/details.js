/** @import { App } from "../core/app.js" */
import { find, make, makeRow, setText } from "../dom.js";

/**
 * Keeps the narration, the pseudocode, the call stack and the counts in step with the state.
 * @param {App} app
 */
export function connectDetails(app) {
  /** @type {Step | null} */
  let shownStep = null;
  new ResizeObserver(scrollToRunningLine).observe(find("#listing"));
  app.listen(() => {
    const { drawing, step } = app;
    find("#tally").hidden = !app.shown.settings.counts;
    if (step === shownStep) return;
    shownStep = step;

    showNarration(step);
    showListing(drawing, step);
    showStack(drawing, step);
    showRunningCall(drawing, step);
    if (app.shown.view === "guided") scrollToRunningLine();
    setText("#counts", step.counts);
    setText("#tally", step.counts);
  });
}

/** @param {Step} step */
function showNarration({ headline, detail }) {
  const narration = find("#narration");
  // Writing the same words again would make a screen reader repeat them.
  const hasSameWords = narration.textContent === `${headline} ${detail}`;
  const hasBoldHeadline = narration.firstElementChild !== null;
  if (hasSameWords && hasBoldHeadline) return;
  narration.replaceChildren(make("strong", {}, headline), ` ${detail}`);
}

/**
 * @param {Drawing} drawing
 * @param {Step} step
 */
function showListing({ listing }, step) {
  const lines = (listing[step.function] ?? []).map(([role, indent, text]) => {
    const ariaCurrent = step.lines.includes(role) ? "step" : null;
    const line = make("div", { className: role, ariaCurrent }, ...withBoldKeywords(text));
    line.style.setProperty("--indent", String(indent));
    return line;
  });
  find("#listing").replaceChildren(...lines);

  const lengths = Object.values(listing).map((functionLines) => functionLines.length);
  find("aside").style.setProperty("--lines", String(Math.max(0, ...lengths)));
}

/** In Guided the listing has only a small window, which shares the panel with the question. */
function scrollToRunningLine() {
  const listing = find("#listing");
  const line = listing.querySelector("[aria-current]");
  if (!(line instanceof HTMLElement)) return;
  listing.scrollTop = line.offsetTop - (listing.clientHeight - line.offsetHeight) / 2;
}

/**
 * The running line and the running call's variables, for where the whole panel has no room.
 * @param {Drawing} drawing
 * @param {Step} step
 */
function showRunningCall({ listing, stackRows }, step) {
  const running = listing[step.function]?.find(([role]) => step.lines.includes(role));
  const [, , text] = running ?? ["", 0, ""];
  find("#running-line").replaceChildren(...withBoldKeywords(text));

  const row = step.stackRow === null ? undefined : stackRows[step.stackRow];
  const values = row?.variables.map(([name, value]) => make("span", {}, `${name} = ${value}`));
  find("#variables").replaceChildren(make("b", {}, row?.call ?? ""), ...(values ?? []));
}

/**
 * A line of pseudocode has its keywords between stars, as in `*return* v`.
 * @param {string} text
 */
function withBoldKeywords(text) {
  return text.split("*").map((piece, index) => (index % 2 === 1 ? make("b", {}, piece) : piece));
}

/**
 * @param {Drawing} drawing
 * @param {Step} step
 */
function showStack({ stackRows }, step) {
  const rows = [];
  for (let index = step.stackRow; index !== null; index = stackRows[index].caller) {
    const { call, variables } = stackRows[index];
    const values = variables.map(([name, value]) => `${name}=${value}`);
    rows.unshift(makeRow([call, ...values]));
  }
  find("#stack").replaceChildren(...rows);
  find("#no-call").hidden = rows.length > 0;
}
