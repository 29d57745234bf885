import { isSameData } from "../data.js";
import { Engine, mayHaveEngine } from "./engine.js";
import { Model } from "./model.js";
import { isLaidOutFor, measureScreen } from "./screen.js";
import { isSameSearch, searchKey, tidy, withinFamily, without } from "./settings.js";
import { sheetFor, withSheet } from "./sheet.js";
import { DRAW_TASKS, drawingKey, hasStep, isExercise, MODE_OF, stepIndex } from "./sight.js";

/** @typedef {(previouslyShown: Sight) => void} Listener */
/** @typedef {{key: string, done: Promise<void>}} PendingDrawing */

/**
 * The state that the page opens in.
 * @param {PageData} data
 * @param {Sight} exported
 * @returns {State}
 */
function startingState(data, exported) {
  return {
    ...exported,
    aside: {},
    unused: {},
    sheets: {},
    selected: 0,
    lastGood: exported.settings,
    theme: document.documentElement.dataset.theme ?? "",
    speed: 1,
    zoom: null,
    isPresenting: false,
    showsLesson: true,
    exercise: "fill",
    ...data.start,
  };
}

/**
 * Keeps a drawing in step with the model. Each part of the page listens to the app, and changes
 * the model through `go` or `edit`.
 */
export class App {
  /**
   * What the drawing shows. It lags behind the state during a search, and while the settings have
   * an error.
   * @type {Sight}
   */
  shown;
  /** @type {Drawing} */
  drawing;
  /**
   * What the page says above the drawing.
   * @type {Notice[]}
   */
  notices = [];
  hasEngine = mayHaveEngine();
  engine = this.newEngine();
  screen = measureScreen();
  /** @type {Listener[]} */
  #listeners = [];
  /** @type {(() => void)[]} */
  #jumpListeners = [];
  /**
   * The settings that the engine refused, by their `searchKey`, each with the reason.
   * @type {Map<string, EngineError>}
   */
  #refused = new Map();
  /**
   * The drawing that the page is waiting for.
   * @type {PendingDrawing | null}
   */
  #pending = null;
  /**
   * The drawing that the engine was last asked to lay out again, and the screen that it was for.
   * @type {{drawing: Drawing, screen: TreeScreen} | null}
   */
  #askedToRefit = null;

  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.drawing = data.drawings[data.lang];
    /**
     * What the drawing that came with the page shows.
     * @type {Sight}
     */
    this.exported = {
      settings: tidy(data.settings ?? {}),
      lang: data.lang,
      view: "watch",
      step: this.drawing.step,
      opened: [],
    };
    this.shown = this.exported;
    this.start = startingState(data, this.exported);
    this.model = new Model(this.start);
  }

  get state() {
    return this.model.state;
  }

  /** The step on screen. */
  get step() {
    return this.drawing.steps[stepIndex(this.drawing, this.shown.step)];
  }

  /** The student's work on the search on screen. */
  get sheet() {
    return sheetFor(this.state, this.shown.settings);
  }

  /** Why the present settings cannot be searched. They are kept until the reader mends them. */
  get error() {
    return this.#refused.get(searchKey(this.state.settings));
  }

  /** Whether the search on screen is the one that the page was made for. */
  get showsExported() {
    return isSameSearch(this.shown.settings, this.exported.settings);
  }

  /** Whether the page is waiting for a drawing. */
  get isBusy() {
    return this.#pending !== null;
  }

  /** Whether the reader may step now. In an exercise, that would give the answers away. */
  get mayStep() {
    return !isExercise(this.shown.view) && this.#offersStepping;
  }

  get #offersStepping() {
    return this.offers("watch") || this.offers("edit");
  }

  /** @param {ViewName} view */
  offers(view) {
    return this.data.modes.includes(MODE_OF[view]);
  }

  /**
   * One of the page's own texts, in the reader's language.
   * @param {string} key
   */
  word(key) {
    return this.data.words[this.state.lang][key];
  }

  /** Makes an engine. If the browser will not run it, the whole page does without one. */
  newEngine() {
    return new Engine(() => {
      if (!this.hasEngine) return;
      this.hasEngine = false;
      this.refresh();
    });
  }

  /**
   * Calls the listener after every change. Listeners are called in the order that they were added.
   * @param {Listener} listener
   */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Changes the state, and draws it.
   * @param {Partial<State>} changes
   */
  go(changes) {
    this.model.go(changes);
    return this.refresh();
  }

  /**
   * Calls the listener while the place that a jump leaves is still on screen.
   * @param {() => void} listener
   */
  beforeJump(listener) {
    this.#jumpListeners.push(listener);
  }

  /**
   * Goes to a step that may be far from this one, and leaves a way back.
   * @param {number} step
   * @param {ViewName} view
   */
  jump(step, view = this.shown.view) {
    if (step === this.shown.step && view === this.shown.view) return;
    for (const listener of this.#jumpListeners) listener();
    this.go({ step, view });
  }

  /**
   * Like `go`, for a change that Undo takes back.
   * @param {Partial<State>} changes
   */
  edit(changes, burst = "") {
    this.notices = [];
    const tidied = { ...changes };
    if (changes.settings) tidied.settings = tidy(changes.settings);
    this.model.edit(tidied, burst);
    return this.refresh();
  }

  /**
   * The change to the state, for `go` or `edit`, that changes the sheet on screen.
   * @param {Partial<Sheet>} changes
   */
  withSheet(changes) {
    return withSheet(this.state, this.shown.settings, changes);
  }

  /** Lays the drawing out for the window as it is now. */
  resize() {
    const screen = measureScreen();
    if (isSameData(screen, this.screen)) return;
    this.screen = screen;
    if (!this.isBusy) this.#refit();
  }

  /** Tries the present settings again, after a search was stopped. */
  retry() {
    this.#refused.clear();
    return this.refresh();
  }

  /**
   * Replaces what the page says above the drawing.
   * @param {Notice[]} notices
   */
  notify(...notices) {
    this.notices = notices;
    this.#tellListeners();
  }

  /**
   * Asks the engine something about the search on screen, and shows any error.
   * @template T
   * @param {Question["task"]} task
   * @param {Partial<Sight>} differences
   * @returns {Promise<T | undefined>}
   */
  async ask(task, differences = {}) {
    const question = { ...this.shown, ...differences, screen: this.screen, task };
    /** @type {Reply<T>} */
    const reply = await this.engine.ask(question);
    if (reply.fault) this.notify(reply.fault);
    return reply.ok;
  }

  /**
   * Draws the state, at once if a drawing for it is at hand.
   * @returns {Promise<void>}
   */
  async refresh() {
    if (!this.hasEngine) this.#keepToExported();
    const sight = this.#wantedSight();
    const atHand = this.#drawingAtHand(sight);
    this.engine.want(sight.settings);
    if (atHand) return this.#show(sight, atHand);

    const key = drawingKey(sight) + sight.step;
    const earlier = this.#pending?.key === key ? this.#pending : null;
    const pending = earlier ?? { key, done: Promise.resolve() };
    this.#pending = pending;
    // The controls follow at once, and what they ask of the engine goes before the search.
    this.#tellListeners();
    if (!earlier) pending.done = this.#draw(sight, pending);
    return pending.done;
  }

  /**
   * @param {Sight} sight
   * @param {PendingDrawing} pending
   */
  async #draw(sight, pending) {
    const { ok: drawing, fault: error } = await this.#askToDraw(sight);
    const isStillWanted = this.#pending === pending;
    if (!isStillWanted) return;

    this.#pending = null;
    if (drawing) return this.#show(this.#wantedSight(), drawing);
    if (error) return this.#handleRefusal(sight, error);
    // The question was dropped, so it is asked again.
    return this.refresh();
  }

  /**
   * @param {Sight} sight
   * @param {EngineError} error
   */
  #handleRefusal(sight, error) {
    const isOtherSearch = !isSameSearch(sight.settings, this.shown.settings);
    if (isOtherSearch && error.kind !== "exercise") {
      this.#refused.set(searchKey(sight.settings), error);
      return this.refresh();
    }

    // The settings are sound, and only the view, step or fold is refused. The page stays as it is.
    this.notices = [error];
    const { settings, view, step, opened } = this.shown;
    if (isExercise(view)) {
      if (isOtherSearch && this.offers("watch")) return this.go({ view: "watch" });
      this.model.go({ view, settings });
    } else {
      this.model.go({ view, step, opened });
    }
    this.#tellListeners();
  }

  /**
   * @param {Sight} sight
   * @returns {Promise<Reply<Drawing>>}
   */
  #askToDraw(sight) {
    const question = { ...sight, screen: this.#screenFor(sight), task: DRAW_TASKS[sight.view] };
    return this.engine.askReplaceable(question);
  }

  /** @param {Sight} sight */
  #screenFor({ view, settings }) {
    // A written tree is kept whole for editing, but a game is played on its board.
    const isStepping = view === "watch" || (view === "edit" && "game" in settings);
    return { ...this.screen, isStepping };
  }

  /**
   * Has the drawing laid out again if it was made for another window. The old one serves
   * meanwhile, so stepping never waits.
   */
  async #refit() {
    const { drawing, screen } = this;
    const asked = this.#askedToRefit;
    const wasAsked = asked?.drawing === drawing && asked.screen === screen;
    if (!this.hasEngine || wasAsked || isLaidOutFor(drawing, this.#screenFor(this.shown))) return;

    this.#askedToRefit = { drawing, screen };
    const { ok: refitted, fault: error } = await this.#askToDraw(this.shown);
    if (error || this.screen !== screen) return;

    this.#askedToRefit = null;
    if (this.drawing !== drawing || this.isBusy) return;
    if (refitted && hasStep(refitted, this.shown.step)) this.#show(this.shown, refitted);
    else this.#refit();
  }

  /**
   * The sight to draw for the present state.
   * @returns {Sight}
   */
  #wantedSight() {
    const { state } = this;
    const { lang, view } = state;
    const settings = this.#drawableSettings();

    if (isExercise(view)) {
      const step = view === "guided" ? sheetFor(state, settings).guided.step : 0;
      return { settings, lang, view, step, opened: [] };
    }
    const step = this.#offersStepping ? state.step : 0;
    return { settings, lang, view, step, opened: state.opened };
  }

  /** The state's own settings or, if they have an error, the nearest that can be drawn. */
  #drawableSettings() {
    const { settings, lastGood } = this.state;
    const candidates = [settings];
    if (this.error?.kind === "search") {
      // The tree was read, but cannot be searched this way. A plain search still draws it, so
      // that it can be mended on the drawing.
      const plain = without(settings, "depth", "deepen", "order", "algorithm");
      candidates.push(withinFamily(this.data, plain));
    }
    candidates.push(lastGood);

    const drawable = candidates.find((candidate) => !this.#refused.has(searchKey(candidate)));
    return drawable ?? this.shown.settings;
  }

  /**
   * The drawing on screen or an exported one, if it serves this sight.
   * @param {Sight} sight
   */
  #drawingAtHand(sight) {
    /** @type {(drawing: Drawing, drawn: Sight) => boolean} */
    const serves = (drawing, drawn) =>
      drawingKey(drawn) === drawingKey(sight) && (!this.hasEngine || hasStep(drawing, sight.step));

    if (serves(this.drawing, this.shown)) return this.drawing;
    const exported = this.#exportedDrawing(sight.lang);
    if (exported && serves(exported, { ...this.exported, lang: sight.lang })) return exported;
    return undefined;
  }

  /**
   * A huge drawing comes in one language, and only the engine can translate it. Without an
   * engine, it serves for every language.
   * @param {string} lang
   */
  #exportedDrawing(lang) {
    const { drawings } = this.data;
    if (lang in drawings) return drawings[lang];
    return this.hasEngine ? undefined : drawings[this.data.lang];
  }

  /**
   * @param {Sight} sight
   * @param {Drawing} drawing
   */
  #show(sight, drawing) {
    const previous = this.shown;
    const step = drawing.steps[stepIndex(drawing, sight.step)].number;
    this.shown = { ...sight, step };
    this.drawing = drawing;
    this.#pending = null;

    this.model.go({ lastGood: sight.settings });
    if (!isExercise(sight.view)) this.model.go({ step });
    if (!this.error) this.#refused.clear();

    this.#tellListeners(previous);
    this.#refit();
  }

  #tellListeners(previouslyShown = this.shown) {
    for (const listener of this.#listeners) listener(previouslyShown);
  }

  /** Without an engine, only the exported search can be shown. */
  #keepToExported() {
    const { settings } = this.exported;
    const isOtherSearch = !isSameSearch(this.state.settings, settings);
    if (isOtherSearch || this.state.view !== "watch") this.notices = ["needs-engine"];
    this.#refused.clear();

    /** @type {Partial<State>} */
    const changes = { view: "watch", opened: [] };
    if (isOtherSearch) changes.settings = settings;
    this.model.edit(changes);
  }
}
