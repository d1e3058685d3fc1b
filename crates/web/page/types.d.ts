// The values that the modules pass to each other.

/** A rectangle with gaps. */
export interface Board {
  /** As it was typed, so it may be no size at all. The engine says so then. */
  size: string;
  /** Each is `ROW,COL`. */
  holes: string[];
}

export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
}

export interface Question {
  problem: string;
  board: Board;
  /** If there is one, it is solved, and `board` only shows it. */
  file: OpenedFile | null;
  /** Under the command's names, with `true` for a switch. */
  options: Map<string, string>;
}

/** As `Reply` in `src/reply.rs`. */
export interface Answer {
  status: string;
  summary: string;
  notes: string[];
  json: string;
  picture: string | undefined;
  sentences: string[];
  frames: string[];
  sheet: string | undefined;
}

/** As `Item` in `src/menu.rs`. */
export interface MenuItem {
  list: string;
  name: string;
  about: string;
}

/** What a question came to. `drawing` is that of its file. */
export type Outcome = { drawing?: string | undefined } & ({ answer: Answer } | { error: string });

export type ToWorker = { module: WebAssembly.Module } | { question: Question; stopSignal: string };
