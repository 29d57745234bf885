/** @import { App } from "./app.js" */
import { Address } from "./address.js";
import { linkTo, readLink } from "./link.js";
import { Session } from "./session.js";
import { isSameSearch, tidy } from "./settings.js";
import { sheetFor, withSheet } from "./sheet.js";
import { isExercise, LAST_STEP } from "./sight.js";

/**
 * The link to what is on screen. In Edit, that includes settings that have an error.
 * @param {App} app
 */
export function presentLink({ shown, state, start }) {
  const settings = shown.view === "edit" ? state.settings : shown.settings;
  return linkTo({ ...shown, settings }, start);
}

/**
 * Keeps the address and the tab's storage in step with the state.
 * @param {App} app
 * @returns The function that opens the page, to call once everything else is connected.
 */
export function connectNavigation(app) {
  const address = new Address();
  const session = new Session(app.start.settings);
  const keptAddresses = session.restore(app.model);
  const resumes = isReturning(keptAddresses);

  let link = location.hash;
  const keep = () => session.keep(app.model, [location.hash, link]);
  app.listen(() => {
    if (!app.isBusy) {
      link = presentLink(app);
      address.write(link);
    }
    keep();
  });
  app.beforeJump(() => address.leave(presentLink(app)));
  addEventListener("pagehide", keep);
  addEventListener("hashchange", ({ newURL }) => {
    address.cancel();
    // The event comes late, and a redraw may have written over the address in the meantime.
    followLink(app, new URL(newURL).hash);
  });

  return () => {
    if (resumes && app.offers(app.state.view)) app.refresh();
    else followLink(app, location.hash);
  };
}

/**
 * Whether the reader is coming back to the state that the tab kept, and not following a link.
 * @param {string[]} keptAddresses
 */
function isReturning(keptAddresses) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // The page's own address may lag behind, so on a reload it is what was kept that counts.
  if (arrival?.type === "reload") return keptAddresses.length > 0;
  return keptAddresses.includes(location.hash);
}

/**
 * Following a link is an edit like any other, so Undo brings back what it replaced.
 * @param {App} app
 * @param {string} hash
 */
async function followLink(app, hash) {
  const before = { state: app.model.state, history: app.model.history };
  const asked = readLink(hash, app.start, Object.keys(app.data.words));
  if (!asked || !app.offers(asked.view)) {
    await app.refresh();
    return app.notify(asked ? "no-such-mode" : "damaged-link");
  }

  const drawn = app.edit(changesFor(app.state, asked));
  const followed = app.state.settings;
  await drawn;
  const readerHasMovedOn = app.state.settings !== followed || app.isBusy;
  if (readerHasMovedOn) return;

  const { error } = app;
  if (!error) {
    const isPastTheEnd = asked.step > app.drawing.lastStep && asked.step !== LAST_STEP;
    if (isPastTheEnd && app.shown.view !== "fill") app.notify("no-such-step");
    return;
  }

  // Settings with an error may stay in Edit, where the reader can mend them.
  const isNewSearch = !isSameSearch(followed, before.state.settings);
  if (isNewSearch && error.kind !== "stopped" && asked.view !== "edit") {
    Object.assign(app.model, before);
    await app.refresh();
    app.notify("refused-link", error);
  }
}

/**
 * The changes to the state that a link asks for.
 * @param {State} state
 * @param {Sight} asked
 * @returns {Partial<State>}
 */
function changesFor(state, asked) {
  const { view, lang, step } = asked;
  if (!isExercise(view)) return asked;

  const settings = tidy(asked.settings);
  if (view === "fill") return { settings, lang, view, exercise: "fill" };

  // Guided keeps its step on the sheet.
  const guided = { ...sheetFor(state, settings).guided, step };
  return { settings, lang, view, exercise: "guided", ...withSheet(state, settings, { guided }) };
}
