// The data that Rust hands the page: see src/render/drawing.rs and src/engine/page.rs.

/** Left, top, width and height. */
type Box = [number, number, number, number];
/** `[step, SVG]` pairs, sorted from step 0. */
type Changes = [number, string][];
type Settings = Record<string, string>;
/** One text, by language. */
type Translated = Record<string, string>;
type Point = { x: number; y: number };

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
  /** In tenths. */
  origin: [number, number];
  shape: Box;
  extent: Box;
  board?: Box;
  looks: Changes;
  edgeLooks: Changes;
  step: number | null;
  folded?: number[];
  isLeaf: boolean;
  written?: { name: string; move: string; value: string };
  blanks?: { value: Box; window: [Box, Box] | null; cut: Box | null; choice: string | null };
}

interface Step {
  number: number;
  node: number | null;
  child?: number;
  headline: string;
  detail: string;
  function: string;
  lines: string[];
  stackRow: number | null;
  counts: string;
  over: number;
  nextCut: number | null;
  isCut: boolean;
  suits: boolean;
  rising?: { svg: string; from: [number, number]; to: [number, number] };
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
  smallestText: number;
  reliesOn: Partial<TreeScreen>;
  growsDown: boolean;
  about: string;
  instructions: string;
  doubts: string[];
  decor: string;
  nodes: DrawnNode[];
  lastStep: number;
  step: number;
  isAbridged: boolean;
  steps: Step[];
  stackRows: { caller: number | null; call: string; variables: [name: string, value: string][] }[];
  listing: Record<string, [role: string, indent: number, text: string][]>;
}

interface PlayBoard {
  svg: string;
  area: Box;
  status: string;
  moves: { area: Box; label: string; position: string }[];
}

interface PageData {
  lang: string;
  settings: Settings | null;
  openings: Record<string, Settings>;
  modes: Mode[];
  sampling: string[];
  start: Partial<State>;
  faults: number[] | null;
  notice: string | null;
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
  opened: number[][];
}

/** A student's work on one search. */
interface Sheet {
  answers: Answers;
  /** The answers as they were at the last Check. */
  checked: Answers | null;
  guided: { step: number; wrong: number; shown: number; guess: string };
}

/** What Undo brings back. */
interface Moment extends Omit<Sight, "lang"> {
  /** The tree and the games that were left for another, by game. */
  aside: Record<string, Settings>;
  sheets: Record<string, Sheet>;
  /** The settings last drawn, which stand in while the present ones have a fault. */
  lastGood: Settings;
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
  /** `null` leaves it to the page. */
  zoom: number | "whole" | null;
  isPresenting: boolean;
}

interface Question extends Sight {
  task: string | object;
  screen?: TreeScreen;
}

/** The engine gives a `text`. The page's own faults name a `word`. */
interface Fault {
  kind: "input" | "options" | "search" | "limit" | "output" | "exercise" | "stopped";
  text?: Translated;
  word?: string;
  /** The line and the column. */
  place?: [number, number] | null;
}

/** A string is the key of a word. */
type Notice = string | Fault | { verbatim: string };

/** `dropped` means that a newer question took this one's place. */
interface Reply<T> {
  ok?: T;
  fault?: Fault;
  dropped?: true;
}

interface Mistake {
  node: number;
  field: "value" | "alpha" | "beta" | "missing-cut" | "wrong-cut" | "choice";
  step: number;
  explanation: string;
  isUnreadable: boolean;
}

type Answers = Record<"values" | "alphas" | "betas", Record<number, string>> & {
  cuts: number[];
  choice: number | null;
};
