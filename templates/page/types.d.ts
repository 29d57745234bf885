// The data that Rust hands the page, and the page's own state.
// The Rust side is in src/render/page/ and src/engine/page.rs.

type Box = [left: number, top: number, width: number, height: number];
/** Each state that something takes, with the step where it starts. They are sorted from step 0. */
type Changes<State = string> = [step: number, state: State][];
/** The command line's options, as named texts. */
type Settings = Record<string, string>;
/** One text, by language. */
type Translated = Record<string, string>;
type Point = { x: number; y: number };
type Axis = keyof Point;
/** The places of the moves that lead from the root to a node. */
type Path = number[];

/** What the window leaves to the tree, and the least size of its text, in pixels. */
type TreeScreen = {
  width: number;
  height: number;
  text: number;
  isCramped: boolean;
  isStepping?: boolean;
};

interface DrawnNode {
  id: number;
  parent: number | null;
  name: string;
  /** The point that the node's SVG is drawn around, in tenths of a pixel. */
  origin: [x: number, y: number];
  shape: Box;
  /** The shape together with its name, its notes and its board. */
  extent: Box;
  board?: Box;
  looks: Changes;
  edgeLooks: Changes;
  /** The step to go to when the node is clicked. */
  clicks: Changes<number | null>;
  /** Only a folded node has this. It is the path that unfolds it. */
  folded?: Path;
  isLeaf: boolean;
  /** What a written tree says of the node. */
  written?: { name: string; move: string; value: string; isOutcome?: true };
  /** Where a student's answers go. `choice` names the move, if the root's player can choose it. */
  blanks?: {
    value: Box;
    window: [alpha: Box, beta: Box] | null;
    cut: Box | null;
    choice: string | null;
  };
}

interface Step {
  number: number;
  node: number | null;
  /** The nodes that the words name. Some may be folded away. */
  named?: number[];
  headline: string;
  detail: string;
  /** The key in `listing` of the function that is running. */
  function: string;
  /** The roles of the lines of pseudocode to highlight. */
  lines: string[];
  /** Where another program stands: an index in its `sources`, and a line's number. */
  sourceLine?: { source: number; number: number };
  /** The running call's index in `stackRows`. */
  stackRow: number | null;
  counts: string;
  /** For a search that samples, the visits that each of the root's moves has had so far. */
  visits?: number[];
  /** The step that “Step over” leads to. */
  over: number;
  nextCut: number | null;
  isCut: boolean;
  /** Whether the drawing is folded as this step needs. */
  suits: boolean;
  /** The value that travels from a child up to its parent. */
  rising?: { svg: string; from: [x: number, y: number]; to: [x: number, y: number] };
  overlay?: string;
  playoutEnd?: Box;
  tables?: Table[];
}

interface Table {
  title: string;
  columns: string[];
  rows: { cells: string[]; step: number; isCurrent: boolean }[];
}

interface Drawing {
  width: number;
  height: number;
  description: string;
  /** The size of the smallest text, which the page keeps readable. */
  smallestText: number;
  /** The properties of the screen that the layout depends on. */
  reliesOn: Partial<TreeScreen>;
  growsDown: boolean;
  /** What the game is, who MAX is, and what the values mean. */
  about: string;
  /** The conventions, for an exercise. */
  instructions: string;
  /** Warnings about how the written tree was read. */
  doubts: string[];
  /** What was done in reading it, where there is no doubt. It is absent if there is nothing. */
  notes?: string[];
  /** The SVG that is neither a node nor an edge. */
  decor: string;
  nodes: DrawnNode[];
  lastStep: number;
  /** The step that was asked for, which `steps` always holds. */
  step: number;
  /** Whether `steps` leaves out steps that happen inside folds. */
  isAbridged: boolean;
  steps: Step[];
  stackRows: { caller: number | null; call: string; variables: [name: string, value: string][] }[];
  listing: Record<string, [role: string, indent: number, text: string][]>;
  /** What is shown beside another program's search. */
  program?: { report: ProgramReport; sources: SourceText[] };
}

interface ProgramReport {
  verdict: "faults" | "doubts" | "clean" | "unchecked";
  headline: string;
  causes: { text: string; step: number }[];
  /** What was assumed and what was not checked, a paragraph each. */
  remarks: string[];
}

/** One of a program's functions. `first` is the number of its first line. */
interface SourceText {
  name: string;
  first: number;
  lines: string[];
}

/** A game's present position, with the area to click for each move. */
interface PlayBoard {
  svg: string;
  area: Box;
  status: string;
  /** A move that has no square, such as a pass, has no area. */
  moves: { area: Box | null; label: string; position: string }[];
  marksMoves: boolean;
  /** Whether a new game starts where the reader began, and not from the game's own opening. */
  startsAnywhere: boolean;
}

interface PageData {
  lang: string;
  settings: Settings | null;
  /** For each game, settings that can be searched at once. */
  openings: Record<string, Settings>;
  modes: Mode[];
  /** The algorithms that play games out. */
  sampling: string[];
  /** How the state that the page opens in differs from the default. */
  start: Partial<State>;
  /** For a student's program, the steps where it went wrong. */
  faults: number[] | null;
  notice: string | null;
  /** The teacher's own wording, shown in Practise. */
  question: string | null;
  drawings: Record<string, Drawing>;
  words: Record<string, Record<string, string>>;
}

type Mode = "watch" | "practise" | "edit";
/** Practise mode has two views. */
type ViewName = "watch" | "edit" | "fill" | "guided";

/** What a drawing shows, which is also what the address holds. */
interface Sight {
  settings: Settings;
  lang: string;
  view: ViewName;
  step: number;
  /** The folds that the reader has opened. */
  opened: Path[];
}

/** A student's work on one search. */
interface Sheet {
  answers: Answers;
  /** The answers as they were at the last Check. */
  checked: Answers | null;
  /** The step reached, the wrong tries, the answers shown, and the answer being typed. */
  guided: { step: number; wrong: number; shown: number; guess: string };
}

/** What Undo brings back. */
interface Moment extends Omit<Sight, "lang"> {
  /** The tree and the games that were left for another, by game. */
  aside: Record<string, Settings>;
  /** The settings that the algorithm has no use for, by game, until one that has is chosen. */
  unused: Record<string, Settings>;
  sheets: Record<string, Sheet>;
  /** The settings last drawn, which stand in while the present ones have an error. */
  lastGood: Settings;
  /** The id of the node that the editor has selected. */
  selected: number;
}

interface UndoHistory {
  past: Moment[];
  future: Moment[];
}

/** Everything that a reload brings back. The step is that of Watch and Edit: Guided has its own. */
interface State extends Moment {
  lang: string;
  /** The view that Practise opens. */
  exercise: "fill" | "guided";
  theme: string;
  speed: number;
  /** A scale that the reader chose, or the whole tree. With `null`, the page chooses. */
  zoom: number | "whole" | null;
  isPresenting: boolean;
  /** Whether the presenting view has the pseudocode or the table beside the tree. */
  showsLesson: boolean;
}

/** What the page asks the engine. */
interface Question extends Sight {
  task: string | object;
  screen?: TreeScreen;
}

/** Why a question has no answer. The engine gives a `text`, and the page names a `word`. */
interface EngineError {
  kind: "input" | "options" | "search" | "limit" | "output" | "exercise" | "stopped";
  text?: Translated;
  word?: string;
  /** Where the error is in the tree's text. */
  place?: [line: number, column: number] | null;
}

/** A string is the key of a word. */
type Notice = string | EngineError | { verbatim: string };

/** An answer in `ok`, an error in `fault`, or `dropped` if a newer question replaced this one. */
interface Reply<T> {
  ok?: T;
  fault?: EngineError;
  dropped?: true;
}

interface Mistake {
  node: number;
  field: "value" | "alpha" | "beta" | "missing-cut" | "wrong-cut" | "choice";
  step: number;
  explanation: string;
  isUnreadable: boolean;
}

/** What a student filled in, by the nodes' ids. */
type Answers = Record<"values" | "alphas" | "betas", Record<number, string>> & {
  cuts: number[];
  choice: number | null;
};
