import { find, lastAtMost } from "./dom.js";
import { Engine, mayHaveEngine } from "./engine.js";
import { Address, LAST_STEP, linkTo, readLink, settingsKey } from "./link.js";

/** How long a question may take before the page says that it is working, in milliseconds. */
const PATIENCE = 150;
const TASKS = { watch: "draw", edit: "draw", fill: "draw-blank", guided: "draw-guided" };

/**
 * @param {Drawing} drawing
 * @param {number} number
 */
export function stepIndex(drawing, number) {
  return lastAtMost(drawing.steps, (step) => step.number, number);
}

/**
 * Equal for two states that one drawing can serve.
 * @param {State} state
 */
function drawingKey({ settings, lang, view, opened }) {
  return JSON.stringify([settingsKey(settings), lang, TASKS[view], opened]);
}

/** The page's state, and the one way to change it. Everything on screen is a listener. */
export class App {
  /**
   * What is on screen.
   * @type {State}
   */
  state;
  /**
   * What will be, once the engine has answered.
   * @type {State}
   */
  wanted;
  /** @type {Drawn} */
  drawn;
  /**
   * Settings that the engine refused. They stay in the editor and the address until they are mended.
   * @type {{settings: Settings, fault: Fault} | null}
   */
  draft = null;
  hasEngine = mayHaveEngine();
  /** @type {((previous: State) => void)[]} */
  listeners = [];
  data;
  #start;
  #address = new Address();
  #engine = this.newEngine((calls) => this.#showProgress(calls));
  #progressTimer = 0;

  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.drawn = { drawing: data.drawings[data.lang] };
    /** @type {State} */
    const exported = {
      settings: data.settings ?? {},
      lang: data.lang,
      view: "watch",
      step: this.drawing.step,
      opened: [],
    };
    this.state = exported;
    this.wanted = exported;
    this.#start = data.practise ? { ...exported, view: /** @type {ViewName} */ ("fill") } : exported;
  }

  get drawing() {
    return this.drawn.drawing;
  }

  get step() {
    return this.drawing.steps[stepIndex(this.drawing, this.state.step)];
  }

  /** Whether stepping enters folded subtrees, which only the engine can open. */
  get entersFolds() {
    return this.hasEngine && this.drawing.isAbridged;
  }

  /** The settings that the reader sees in the editor. */
  get settings() {
    return this.draft && this.wanted === this.state ? this.draft.settings : this.wanted.settings;
  }

  get link() {
    return linkTo({ ...this.state, settings: this.draft?.settings ?? this.state.settings }, this.#start);
  }

  /** @param {string} key */
  word(key) {
    return this.data.words[this.state.lang][key];
  }

  /** @param {(calls: number) => void} progress */
  newEngine(progress) {
    const blocked = () => {
      if (!this.hasEngine) return;
      this.hasEngine = false;
      this.change({});
    };
    return new Engine({ progress, blocked, crashed: () => ({ message: this.word("engine-failed") }) });
  }

  async start() {
    this.#tell(this.state);
    addEventListener("hashchange", () => this.#follow());
    const opening = this.#follow();
    if (this.hasEngine) this.#engine.start();
    if (this.data.notice) this.notify(this.data.notice);
    await opening;
  }

  async #follow() {
    this.#address.cancel();
    this.notify("");
    const asked = readLink(location.hash, this.#start, Object.keys(this.data.drawings));
    const fault = await this.change(asked ?? this.#start);
    const isDraft = fault && asked?.view === "edit" && fault.place;
    if (!asked || (fault && !isDraft)) {
      const isOwn = asked && settingsKey(asked.settings) === settingsKey(this.#start.settings);
      await this.change({ ...this.#start, view: this.#start.view === asked?.view ? "watch" : this.#start.view });
      this.notify(isOwn ? "" : this.word("damaged-link"), fault);
    } else if (!fault && asked.step > this.drawing.lastStep && asked.step !== LAST_STEP) {
      this.notify(this.word("no-such-step"));
    }
  }

  /**
   * @param {string} text
   * @param {Fault} [fault]
   */
  notify(text, fault) {
    const lines = [text, fault?.message, fault?.hint].filter(Boolean);
    find("#notice p").textContent = lines.join("\n");
    find("#notice").hidden = lines.length === 0;
    find("#small-tree").hidden = true;
  }

  /**
   * Asks the engine something about the search on screen, and shows any fault.
   * @template T
   * @param {Question["task"]} task
   * @returns {Promise<T | undefined>}
   */
  async ask(task) {
    /** @type {Reply<T>} */
    const { ok, fault } = await this.consult(task);
    if (fault) this.notify("", fault);
    return ok;
  }

  /**
   * @template T
   * @param {Question["task"]} task
   * @returns {Promise<Reply<T>>}
   */
  async consult(task, state = this.state, replaceable = false) {
    const { settings, lang, step, opened } = state;
    this.#progressTimer ||= setTimeout(() => this.#showProgress(0), PATIENCE);
    /** @type {Reply<T>} */
    const reply = await this.#engine.ask({ settings, lang, step, opened, task }, replaceable);
    if (!reply.dropped || !this.hasEngine) {
      clearTimeout(this.#progressTimer);
      this.#progressTimer = 0;
      find("#progress").hidden = true;
    }
    return reply;
  }

  /** @param {number} calls */
  #showProgress(calls) {
    const count = calls ? ` ${calls.toLocaleString(this.state.lang)} ${this.word("calls")}` : "";
    Object.assign(find("#progress"), { hidden: false, textContent: this.word("searching") + count });
  }

  /**
   * Moves to a new state, at once if a drawing for it is at hand. Gives the fault if the engine refuses.
   * @param {Partial<State>} changes
   * @returns {Promise<Fault | undefined>}
   */
  async change(changes) {
    const wanted = this.#feasible({ ...this.wanted, ...changes });
    this.wanted = wanted;
    const atHand = this.#atHand(wanted);
    /** @type {Reply<Drawn>} */
    const { ok, fault } = atHand ? { ok: atHand } : await this.consult(TASKS[wanted.view], wanted, true);
    const isLatest = this.wanted === wanted;
    const previous = this.state;
    if (ok && isLatest) {
      if (changes.settings || wanted.settings !== previous.settings || wanted.view !== "edit") this.draft = null;
      const step = ok.drawing.steps[stepIndex(ok.drawing, wanted.step)].number;
      this.drawn = ok;
      this.state = { ...wanted, step };
    } else if (fault && isLatest && wanted.view === "edit") {
      this.draft = { settings: wanted.settings, fault };
      if (TASKS[previous.view] === TASKS.edit) this.state = { ...previous, view: "edit" };
    } else if (fault && isLatest) {
      this.notify("", fault);
    } else {
      return undefined;
    }
    this.wanted = this.state;
    // First, since writing the address makes the browser lay out whatever has changed.
    this.#address.write(this.link);
    this.#tell(previous);
    return fault;
  }

  /** @param {State} previous */
  #tell(previous) {
    for (const listener of this.listeners) listener(previous);
  }

  /**
   * Without an engine, only the exported search can be shown.
   * @param {State} state
   * @returns {State}
   */
  #feasible(state) {
    if (this.hasEngine) return state;
    const { settings } = this.#start;
    if (state.view !== "watch" || settingsKey(state.settings) !== settingsKey(settings))
      this.notify(this.word("needs-engine"));
    return { ...state, settings, view: "watch", opened: [] };
  }

  /**
   * The drawing on screen or an exported one, if it serves this state.
   * @param {State} state
   * @returns {Drawn | undefined}
   */
  #atHand(state) {
    const exported = { drawing: this.data.drawings[state.lang] };
    const isSame = (/** @type {State} */ other) => drawingKey(other) === drawingKey(state);
    const serves = (/** @type {Drawn} */ { drawing, board }) => {
      const step = drawing.steps[stepIndex(drawing, state.step)];
      const lacksBoard = state.view === "edit" && state.settings.game && !board;
      const hasStep = state.view === "fill" || (step.number === Math.min(state.step, drawing.lastStep) && step.suits);
      return !this.hasEngine || (hasStep && !lacksBoard);
    };
    if (isSame(this.state) && serves(this.drawn)) return this.drawn;
    return isSame({ ...this.#start, lang: state.lang, view: "watch" }) && serves(exported) ? exported : undefined;
  }
}
