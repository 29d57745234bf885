// The data that Rust hands the page: see src/render/drawing.rs and src/engine/page.rs.

/** Left, top, width and height. */
type Box = [number, number, number, number];
/** `[step, SVG]` pairs, sorted from step 0. */
type Changes = [number, string][];
type Settings = Record<string, string>;

interface DrawnNode {
  id: number;
  parent: number | null;
  name: string;
  /** In tenths. */
  origin: [number, number];
  shape: Box;
  looks: Changes;
  edgeLooks: Changes;
  step: number | null;
  folded?: number[];
  isLeaf: boolean;
  written?: string;
  blanks?: { value: Box; window: [Box, Box] | null; cut: Box | null; choice: string | null };
}

interface Step {
  number: number;
  node: number | null;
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
}

interface Drawing {
  width: number;
  height: number;
  description: string;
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
  moves: { area: Box; label: string; position: string }[];
}

interface Drawn {
  drawing: Drawing;
  board?: PlayBoard | null;
  instructions?: string | null;
  doubts?: string[];
}

interface PageData {
  lang: string;
  settings: Settings | null;
  openings: Record<string, Settings>;
  practise: boolean;
  notice: string | null;
  drawings: Record<string, Drawing>;
  words: Record<string, Record<string, string>>;
}

/** Practise mode has two views. */
type ViewName = "watch" | "edit" | "fill" | "guided";

/** Everything that the address holds. */
interface State {
  settings: Settings;
  lang: string;
  view: ViewName;
  step: number;
  opened: number[][];
}

interface Question {
  settings: Settings;
  lang: string;
  step: number;
  opened: number[][];
  task: string | object;
}

interface Fault {
  message: string;
  hint?: string | null;
  /** The line and the column. */
  place?: [number, number] | null;
}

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
}

type Answers = Record<"values" | "alphas" | "betas", Record<number, string>> & {
  cuts: number[];
  choice: number | null;
};
