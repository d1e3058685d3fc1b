// The values that the modules pass to each other.

export interface BoardFile {
  name: string;
  /** `null` if a link only names the file. */
  bytes: Uint8Array | null;
}

/** All that the form holds. It is never changed: each edit makes a new one. */
export interface Question {
  problem: string;
  /** As it was typed, so it may be no size at all. The engine says so then. */
  size: string;
  /** Whether the size counts cells even with no gaps, since the board was drawn. */
  isDrawn: boolean;
  /** If there is one, it is the board, and `size` waits until it is closed. */
  file: BoardFile | null;
  /** Under the command's names, with `true` for a switch. Only a repeatable one has several values. */
  options: Map<string, string[]>;
  /** They are kept while a built-in set is in use. */
  ownPieces: string;
}

export type Edit = (question: Question) => Question;

/** How a part of the form changes the question. */
export interface Editing {
  /** Makes one edit. `name` is the option that the user means to change, if any. */
  make(edit: Edit, name?: string): void;
  /** The same while the user is typing or dragging. It takes the place of the last try. */
  try(edit: Edit, name?: string): void;
  /** Ends a run of tries. */
  finish(): void;
  /** Asks for a file, and makes an edit from its text. */
  openText(edit: (text: string) => Edit, name: string): void;
}

/** As in `src/controls.rs`. */
export interface Control {
  name: string;
  label: string;
  about: string;
  placeholder: string;
  input: "switch" | "number" | "text" | "cell" | "choice" | "pieces" | "grid";
  isRepeatable: boolean;
  choices: [name: string, about: string][];
  needs: [name: string, value: string][];
  needsFile: boolean;
}

/** Those of each problem. */
export type Controls = Record<string, Control[]>;

/** As in `src/reading.rs`, with the question that was read. */
export interface Reading {
  question: Question;
  size: string;
  gapCount: number;
  rows: string[];
  values: string[];
  isWhole: boolean;
  unsuited: string[];
  levels: string[];
  layers: string[];
}

/** A board as the editor shows it. */
export interface Drawing {
  rows: number;
  cols: number;
  /** Each is `ROW,COL`. */
  gaps: Set<string>;
  /** In reading order, if it has any. */
  values: string[];
}

/** This and the next two are as in `src/view.rs`. */
export interface View {
  status: string;
  summary: string;
  digits: string | null;
  faults: string[];
  notes: string[];
  picture: string | null;
  tables: Table[];
  pager: Place | null;
  savings: Saving[];
}

export interface Place {
  noun: "step" | "solution" | "level";
  index: number;
  last: number;
  caption: string;
}

export interface Saving {
  format: string;
  title: string;
  about: string;
  ending: string;
  isMain: boolean;
}

/** As in `src/tables.rs`. */
export interface Table {
  title: string;
  columns: string[][];
}

/** What the worker can be asked. `solve` goes on from `read`, and the last two from `solve`. */
export interface Calls {
  controls(): Controls;
  textOf(name: string, bytes: Uint8Array): string;
  read(question: Question): Omit<Reading, "question"> | null;
  solve(): View;
  turn(index: number): View;
  save(format: string): Uint8Array;
}

export type ToWorker =
  { module: WebAssembly.Module } | { call: keyof Calls; values: unknown[]; stopSignal: string };

/** A call ends with one of the first two. */
export type FromWorker = { result: unknown } | { refusal: string } | { partDone: number | undefined };
