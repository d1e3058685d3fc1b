// The controls: from a question to them, and back.

import { LONGEST_DRAWN, drawnSides, fromRows, resized } from "./board.js";
import { byId, onClick } from "./dom.js";
import { Editor } from "./editor.js";
import { decoded, offerToOpen } from "./files.js";

/** @import { Board, MenuItem, OpenedFile, Question } from "./types.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** New seeds are below this, so that they are easy to type again. */
const SEEDS = 1_000_000;

/** What the pieces start as when the user turns to their own. */
const OWN_PIECES = "tetrominoes:T,L";

export class Form {
  #form = byId("form", HTMLFormElement);
  #problem = byId("problem", HTMLSelectElement);
  #size = byId("size", HTMLInputElement);
  #set = byId("set", HTMLSelectElement);
  #pieces = byId("pieces", HTMLTextAreaElement);
  #seed = byId("seed", HTMLInputElement);
  /** Those that stand for an option. */
  #controls = /** @type {Control[]} */ ([...this.#form.querySelectorAll("[name]")]);
  #editor = new Editor(byId("editor", HTMLElement), (board) => this.#redraw(board));
  #menu;
  #onChange;
  /** @type {Board} */
  #board = { size: "8x8", holes: [] };
  /** @type {OpenedFile | null} */
  #file = null;

  /**
   * @param {MenuItem[]} menu
   * @param {() => void} onChange
   * @param {(error: unknown) => void} onError
   */
  constructor(menu, onChange, onError) {
    this.#menu = menu;
    this.#onChange = onChange;
    this.#offer("goal", "goal");
    this.#offer("set", "pieces");
    this.#set.add(new Option("your own", ""));
    this.#form.addEventListener("change", (event) => this.#follow(event.target));
    onClick("fill", () => this.#redraw({ size: this.#board.size || "8x8", holes: [] }));
    onClick("shuffle", () => this.#shuffle());
    offerToOpen("open-board", "board-file", (file) => this.#openBoard(file), onError);
    offerToOpen("open-pieces", "pieces-file", (file) => this.#openPieces(file), onError);
    this.#form.inert = false;
  }

  /** @returns {string[]} */
  get optionNames() {
    return this.#controls.map((control) => control.name);
  }

  /** @returns {Question} */
  read() {
    const problem = this.#problem.value;
    const isSizeOnly = problem === "squares";
    const file = isSizeOnly ? null : this.#file;
    /** @type {Map<string, string>} */
    const options = new Map();
    for (const control of this.#controls) {
      const applies = appliesTo(control, problem) && (file || !control.closest("#reading"));
      const value = valueOf(control);
      if (applies && value) options.set(control.name, value);
    }
    const board = isSizeOnly ? { size: this.#board.size, holes: [] } : this.#board;
    return { problem, board, file, options };
  }

  /**
   * @param {Question} question
   * @returns {void}
   */
  show({ problem, board, file, options }) {
    [this.#board, this.#file] = [board, file];
    choose(this.#problem, problem);
    this.#offer("method", this.#problem.value);
    for (const control of this.#controls) setValue(control, options.get(control.name) ?? "");
    this.#pieces.value ||= "pentominoes";
    const isSet = [...this.#set.options].some((set) => set.value === this.#pieces.value);
    this.#set.value = isSet ? this.#pieces.value : "";
    const isOpen = this.#controls.some((control) => control.closest("#more") && valueOf(control));
    byId("more", HTMLDetailsElement).open = isOpen;
    this.#refresh();
  }

  /**
   * Shows what the engine read from the open file.
   * @param {string | undefined} drawing None if that failed, or the board is too large to draw.
   * @returns {void}
   */
  showFile(drawing) {
    this.#board = drawing ? fromRows(drawing.split("\n"), "#") : { size: "", holes: [] };
    this.#refresh();
  }

  /**
   * Fills a menu. Its first choice is the default, which is left out of a question.
   * @param {string} id
   * @param {string} list
   * @returns {void}
   */
  #offer(id, list) {
    const items = this.#menu.filter((item) => item.list === list);
    const choices = items.map(({ name, about }) => {
      // What `auto` takes depends on the other controls, and the answer names it.
      return new Option(about && name !== "auto" ? `${name} – ${about}` : name, name);
    });
    byId(id, HTMLSelectElement).replaceChildren(...choices);
  }

  /**
   * Brings the other controls in line with the one that the user changed.
   * @param {EventTarget | null} control
   * @returns {void}
   */
  #follow(control) {
    if (control === this.#problem) {
      this.#offer("method", this.#problem.value);
      // The engine has no source of chance here, and a link should draw the same tiling.
      this.#seed.value = this.#problem.value === "sample" ? newSeed() : "";
    } else if (control === this.#set) {
      this.#pieces.value = this.#set.value || OWN_PIECES;
    } else if (control === this.#size) {
      [this.#board, this.#file] = [resized(this.#board, this.#size.value), null];
    }
    this.#changed();
  }

  /**
   * @param {Board} board
   * @returns {void}
   */
  #redraw(board) {
    [this.#board, this.#file] = [board, null];
    this.#changed();
  }

  /** @returns {void} */
  #shuffle() {
    this.#seed.value = newSeed();
    this.#changed();
  }

  /**
   * @param {OpenedFile} file
   * @returns {void}
   */
  #openBoard(file) {
    [this.#board, this.#file] = [{ size: "", holes: [] }, file];
    for (const control of this.#controls) {
      if (control.closest("#reading")) setValue(control, "");
    }
    this.#changed();
  }

  /**
   * @param {OpenedFile} file
   * @returns {void}
   */
  #openPieces(file) {
    this.#set.value = "";
    this.#pieces.value = decoded(file.bytes);
    this.#changed();
  }

  /** @returns {void} */
  #changed() {
    this.#refresh();
    this.#onChange();
  }

  /**
   * Shows the board, and only the controls that apply.
   * @returns {void}
   */
  #refresh() {
    const problem = this.#problem.value;
    const isSizeOnly = problem === "squares";
    for (const part of this.#form.querySelectorAll("[data-for]")) {
      part.toggleAttribute("hidden", !appliesTo(part, problem));
    }
    if (this.#set.value) byId("own", HTMLElement).hidden = true;
    byId("open-board", HTMLElement).hidden = isSizeOnly;
    byId("fill", HTMLElement).hidden = isSizeOnly;
    byId("reading", HTMLElement).hidden = !this.#file || isSizeOnly;
    byId("file-name", HTMLElement).textContent = this.#file?.name ?? "";
    byId("hint", HTMLElement).textContent = hint(problem, this.#board);
    this.#size.value = this.#board.size;
    this.#editor.movesHole = problem === "tromino";
    this.#editor.show(isSizeOnly ? null : this.#board);
  }
}

/**
 * @param {Element} element
 * @param {string} problem
 * @returns {boolean}
 */
function appliesTo(element, problem) {
  return element.closest("[data-for]")?.getAttribute("data-for")?.split(" ").includes(problem) ?? true;
}

/**
 * @param {Control} control
 * @returns {string} Empty at the default.
 */
function valueOf(control) {
  if (control instanceof HTMLSelectElement) return control.selectedIndex > 0 ? control.value : "";
  if (control instanceof HTMLInputElement && control.type === "checkbox")
    return control.checked ? "true" : "";
  return control.value;
}

/**
 * @param {Control} control
 * @param {string} value
 * @returns {void}
 */
function setValue(control, value) {
  if (control instanceof HTMLSelectElement) choose(control, value);
  else if (control instanceof HTMLInputElement && control.type === "checkbox")
    control.checked = value === "true";
  else control.value = value;
}

/**
 * Takes the first choice if `value` is none of them.
 * @param {HTMLSelectElement} select
 * @param {string} value
 * @returns {void}
 */
function choose(select, value) {
  select.selectedIndex = Math.max(
    [...select.options].findIndex((option) => option.value === value),
    0,
  );
}

/** @returns {string} */
function newSeed() {
  return String(Math.floor(Math.random() * SEEDS));
}

/**
 * @param {string} problem
 * @param {Board} board
 * @returns {string}
 */
function hint(problem, board) {
  if (problem === "squares") return "Squares fill the whole rectangle.";
  if (!drawnSides(board)) return `You can draw on boards of up to ${LONGEST_DRAWN} a side.`;
  const action =
    problem === "tromino" ? "Click to move the hole." : "Click or drag to make gaps, or to fill them.";
  return `${action} The arrow keys and Space do it too.`;
}
