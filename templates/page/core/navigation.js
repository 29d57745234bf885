/** @import { App } from "./app.js" */
import { Address } from "./address.js";
import { linkTo, readLink } from "./link.js";
import { Session } from "./session.js";
import { searchKey, tidy } from "./settings.js";
import { sheetFor, withSheet } from "./sheet.js";
import { LAST_STEP, MODE_OF } from "./sight.js";

/**
 * What is on screen. In Edit that includes settings that have a fault.
 * @param {App} app
 * @returns {Sight}
 */
export function presentSight({ shown, state }) {
  return shown.view === "edit" ? { ...shown, settings: state.settings } : shown;
}

/**
 * Keeps the address and the tab's storage in step with the state. Gives the function that opens the page.
 * @param {App} app
 */
export function connectNavigation(app) {
  const [address, session] = [new Address(), new Session(app.start.settings)];
  let link = location.hash;
  const keep = () => session.keep(app.model, [location.hash, link]);
  // The page's own address may lag behind, so on a reload it is what was kept that counts.
  const addresses = session.restore(app.model);
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isReload =
    arrival?.type === "reload" ? addresses.length > 0 : addresses.includes(location.hash);
  app.listeners.push(() => {
    if (!app.isBusy) {
      link = linkTo(presentSight(app), app.start);
      address.write(link);
    }
    keep();
  });
  addEventListener("pagehide", keep);
  addEventListener("hashchange", () => {
    address.cancel();
    follow(app);
  });
  return () => (isReload && app.offers(app.state.view) ? app.refresh() : follow(app));
}

/**
 * Following a link is an edit like any other, so Undo brings back what it replaced.
 * @param {App} app
 */
async function follow(app) {
  const { state, history } = app.model;
  const asked = readLink(location.hash, app.start, Object.keys(app.data.words));
  if (!asked || !app.offers(asked.view)) {
    await app.refresh();
    return app.notify(asked ? "no-such-mode" : "damaged-link");
  }
  const drawing = app.edit(changesFor(app, asked));
  const followed = app.state.settings;
  await drawing;
  const { fault } = app;
  if (app.state.settings !== followed || app.isBusy) return;
  const isNewSearch = searchKey(followed) !== searchKey(state.settings);
  if (fault && fault.kind !== "stopped" && asked.view !== "edit" && isNewSearch) {
    Object.assign(app.model, { state, history });
    await app.refresh();
    app.notify("refused-link", fault);
  } else if (
    !fault &&
    app.shown.view !== "fill" &&
    asked.step > app.drawing.lastStep &&
    asked.step !== LAST_STEP
  ) {
    app.notify("no-such-step");
  }
}

/**
 * @param {App} app
 * @param {Sight} asked
 * @returns {Partial<State>}
 */
function changesFor({ state }, asked) {
  const { view, lang, step } = asked;
  if (MODE_OF[view] !== "practise") return asked;
  const settings = tidy(asked.settings);
  if (view === "fill") return { settings, lang, view, exercise: view };
  const guided = { ...sheetFor(state, settings).guided, step };
  return { settings, lang, view, exercise: "guided", ...withSheet(state, settings, { guided }) };
}
