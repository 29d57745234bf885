import { Engine, mayHaveEngine } from "./engine.js";
import { Model } from "./model.js";
import { isLaidOutFor, measureScreen } from "./screen.js";
import { searchKey, tidy, withinFamily, without } from "./settings.js";
import { sheetFor } from "./sheet.js";
import { DRAW_TASKS, drawingKey, hasStep, MODE_OF, stepIndex } from "./sight.js";

/** Keeps a drawing in step with the model. Everything on screen is a listener, and changes it by `go` or `edit`. */
export class App {
  /**
   * What the drawing shows. It lags behind the state during a search, and while the settings have a fault.
   * @type {Sight}
   */
  shown;
  /** @type {Drawing} */
  drawing;
  /** @type {Notice[]} */
  notice = [];
  hasEngine = mayHaveEngine();
  engine = this.newEngine();
  screen = measureScreen();
  /** @type {((previous: Sight) => void)[]} */
  listeners = [];
  /**
   * Why the engine refused them, by settings.
   * @type {Map<string, Fault>}
   */
  #refused = new Map();
  /** @type {{key: string, done: Promise<void>} | null} */
  #pending = null;
  /** @type {{drawing: Drawing, screen: TreeScreen} | null} */
  #refitted = null;

  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.drawing = data.drawings[data.lang];
    const settings = tidy(data.settings ?? {});
    /** @type {Sight} */
    this.exported = {
      settings,
      lang: data.lang,
      view: "watch",
      step: this.drawing.step,
      opened: [],
    };
    this.shown = this.exported;
    const work = { aside: {}, sheets: {}, selected: 0, lastGood: settings };
    const habits = {
      theme: document.documentElement.dataset.theme ?? "",
      speed: 1,
      zoom: null,
      isPresenting: false,
    };
    /** @type {State} */
    this.start = { ...this.exported, ...work, ...habits, exercise: "fill", ...data.start };
    this.model = new Model(this.start);
  }

  get state() {
    return this.model.state;
  }

  get step() {
    return this.drawing.steps[stepIndex(this.drawing, this.shown.step)];
  }

  /** Why the present settings cannot be searched. They stay as they are until the reader mends them. */
  get fault() {
    return this.#refused.get(searchKey(this.state.settings));
  }

  /** Whether the search on screen is the one that the page was made for. */
  get showsExported() {
    return searchKey(this.shown.settings) === searchKey(this.exported.settings);
  }

  get isBusy() {
    return this.#pending !== null;
  }

  /** Whether stepping is offered. It gives the answers away. */
  get mayStep() {
    return MODE_OF[this.shown.view] !== "practise" && (this.offers("watch") || this.offers("edit"));
  }

  /** @param {ViewName} view */
  offers(view) {
    return this.data.modes.includes(MODE_OF[view]);
  }

  /** @param {string} key */
  word(key) {
    return this.data.words[this.state.lang][key];
  }

  newEngine() {
    return new Engine(() => {
      if (!this.hasEngine) return;
      this.hasEngine = false;
      this.refresh();
    });
  }

  /** @param {Partial<State>} changes */
  go(changes) {
    this.model.go(changes);
    return this.refresh();
  }

  /**
   * Like `go`, for a change that Undo takes back.
   * @param {Partial<State>} changes
   */
  edit(changes, burst = "") {
    this.notice = [];
    this.model.edit(
      changes.settings ? { ...changes, settings: tidy(changes.settings) } : changes,
      burst,
    );
    return this.refresh();
  }

  /** Lays the drawing out for the window as it is now. */
  resize() {
    const screen = measureScreen();
    if (JSON.stringify(screen) === JSON.stringify(this.screen)) return;
    this.screen = screen;
    if (!this.isBusy) this.#refit();
  }

  /** Tries the present settings again, after a search was stopped. */
  retry() {
    this.#refused.clear();
    return this.refresh();
  }

  /**
   * Replaces the notice above the drawing.
   * @param {Notice[]} parts
   */
  notify(...parts) {
    this.notice = parts;
    this.#tell(this.shown);
  }

  /**
   * Asks the engine something about the search on screen, and shows any fault.
   * @template T
   * @param {Question["task"]} task
   * @param {Partial<Sight>} differences
   * @returns {Promise<T | undefined>}
   */
  async ask(task, differences = {}) {
    /** @type {Reply<T>} */
    const { ok, fault } = await this.engine.ask({
      ...this.shown,
      ...differences,
      screen: this.screen,
      task,
    });
    if (fault) this.notify(fault);
    return ok;
  }

  /**
   * Draws the state, at once if a drawing for it is at hand.
   * @returns {Promise<void>}
   */
  async refresh() {
    if (!this.hasEngine) this.#keepToExported();
    const sight = this.#wanted();
    const atHand = this.#atHand(sight);
    this.engine.want(sight.settings);
    if (atHand) return this.#show(sight, atHand);
    const key = drawingKey(sight) + sight.step;
    const isNew = this.#pending?.key !== key;
    const pending = this.#pending && !isNew ? this.#pending : { key, done: Promise.resolve() };
    this.#pending = pending;
    // The controls follow at once, and what they ask of the engine goes before the search.
    this.#tell(this.shown);
    if (isNew) pending.done = this.#draw(sight, pending);
    return pending.done;
  }

  /**
   * @param {Sight} sight
   * @param {object} pending
   */
  async #draw(sight, pending) {
    const { ok, fault } = await this.#askToDraw(sight);
    if (this.#pending !== pending) return;
    this.#pending = null;
    if (ok) return this.#show(this.#wanted(), ok);
    if (!fault) return this.refresh();
    const isOnScreen = searchKey(sight.settings) === searchKey(this.shown.settings);
    if (fault.kind !== "exercise" && !isOnScreen) {
      this.#refused.set(searchKey(sight.settings), fault);
      return this.refresh();
    }
    // The settings are sound, so it is the move that is refused: stay where the page is.
    this.notice = [fault];
    const { view, step, opened } = this.shown;
    const isExercise = MODE_OF[view] === "practise";
    if (isExercise && !isOnScreen && this.offers("watch")) return this.go({ view: "watch" });
    this.model.go(isExercise ? { view, settings: this.shown.settings } : { view, step, opened });
    this.#tell(this.shown);
  }

  /**
   * @param {Sight} sight
   * @returns {Promise<Reply<Drawing>>}
   */
  #askToDraw(sight) {
    return this.engine.ask(
      { ...sight, screen: this.#screenFor(sight), task: DRAW_TASKS[sight.view] },
      true,
    );
  }

  /** @param {Sight} sight */
  #screenFor({ view }) {
    return { ...this.screen, isStepping: view === "watch" };
  }

  /** A drawing made for another window serves until the engine has laid it out anew, so stepping never waits. */
  async #refit() {
    const { drawing, screen } = this;
    const wasAsked = this.#refitted?.drawing === drawing && this.#refitted.screen === screen;
    if (!this.hasEngine || wasAsked || isLaidOutFor(drawing, this.#screenFor(this.shown))) return;
    this.#refitted = { drawing, screen };
    const { ok, fault } = await this.#askToDraw(this.shown);
    if (fault || this.screen !== screen) return;
    this.#refitted = null;
    if (this.drawing !== drawing || this.isBusy) return;
    if (ok && hasStep(ok, this.shown.step)) this.#show(this.shown, ok);
    else this.#refit();
  }

  /**
   * The state's own sight, or if its settings have a fault, the nearest that can be drawn.
   * @returns {Sight}
   */
  #wanted() {
    const { state } = this;
    // A tree that reads but cannot be searched this way is still drawn, so that it can be mended on the drawing.
    const plain = withinFamily(
      this.data,
      without(state.settings, "depth", "deepen", "order", "algorithm"),
    );
    const simpler = this.fault?.kind === "search" ? [plain] : [];
    const candidates = [state.settings, ...simpler, state.lastGood];
    const settings =
      candidates.find((each) => !this.#refused.has(searchKey(each))) ?? this.shown.settings;
    const { lang, view, opened } = state;
    if (view === "fill") return { settings, lang, view, step: 0, opened: [] };
    if (view === "guided")
      return { settings, lang, view, step: sheetFor(state, settings).guided.step, opened: [] };
    return {
      settings,
      lang,
      view,
      step: this.offers("watch") || this.offers("edit") ? state.step : 0,
      opened,
    };
  }

  /**
   * The drawing on screen or an exported one, if it serves this sight.
   * @param {Sight} sight
   */
  #atHand(sight) {
    const exported = { ...this.exported, lang: sight.lang };
    const { drawings, lang } = this.data;
    /** @type {[Sight, Drawing | undefined][]} */
    const candidates = [
      [this.shown, this.drawing],
      // A huge drawing comes in one language, and only the engine can translate it.
      [exported, drawings[sight.lang] ?? (this.hasEngine ? undefined : drawings[lang])],
    ];
    const serves = (/** @type {[Sight, Drawing | undefined]} */ [other, drawing]) =>
      drawing &&
      drawingKey(other) === drawingKey(sight) &&
      (!this.hasEngine || hasStep(drawing, sight.step));
    return candidates.find(serves)?.[1];
  }

  /**
   * @param {Sight} sight
   * @param {Drawing} drawing
   */
  #show(sight, drawing) {
    const previous = this.shown;
    const step = drawing.steps[stepIndex(drawing, sight.step)].number;
    [this.shown, this.drawing, this.#pending] = [{ ...sight, step }, drawing, null];
    this.model.go({
      lastGood: sight.settings,
      ...(MODE_OF[sight.view] === "practise" ? {} : { step }),
    });
    if (!this.fault) this.#refused.clear();
    this.#tell(previous);
    this.#refit();
  }

  /** @param {Sight} previous */
  #tell(previous) {
    for (const listener of this.listeners) listener(previous);
  }

  /** Without an engine, only the exported search can be shown. */
  #keepToExported() {
    const { settings } = this.exported;
    const isOther = searchKey(this.state.settings) !== searchKey(settings);
    if (isOther || this.state.view !== "watch") this.notice = ["needs-engine"];
    this.#refused.clear();
    this.model.edit({ view: "watch", opened: [], ...(isOther ? { settings } : {}) });
  }
}
