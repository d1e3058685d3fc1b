// Drawing a board with mouse, touch or keyboard.

import { drawnSides } from "./board.js";

/** @import { Board } from "./types.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Editor {
  /** Whether the board has only one hole, which a click moves. */
  movesHole = false;

  #grid;
  #onChange;
  #rows = 0;
  #cols = 0;
  /** @type {Set<string>} */
  #holes = new Set();
  /** @type {[number, number]} */
  #cursor = [0, 0];
  /**
   * While a pointer is down, whether it makes gaps or cells.
   * @type {boolean | null}
   */
  #makesGaps = null;

  /**
   * @param {HTMLElement} grid
   * @param {(board: Board) => void} onChange Called at the end of each stroke.
   */
  constructor(grid, onChange) {
    this.#grid = grid;
    this.#onChange = onChange;
    grid.addEventListener("pointerdown", (event) => this.#press(event));
    grid.addEventListener("pointermove", (event) => this.#drag(event));
    grid.addEventListener("pointerup", () => this.#release());
    grid.addEventListener("pointercancel", () => this.#release());
    grid.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * A board that cannot be drawn on, or none, hides the editor.
   * @param {Board | null} board
   * @returns {void}
   */
  show(board) {
    const both = board && drawnSides(board);
    this.#grid.hidden = !both;
    if (!board || !both) return;
    if (both[0] !== this.#rows || both[1] !== this.#cols) this.#build(both[0], both[1]);
    this.#holes = new Set(board.holes);
    this.#paint();
  }

  /**
   * @param {number} rows
   * @param {number} cols
   * @returns {void}
   */
  #build(rows, cols) {
    [this.#rows, this.#cols, this.#cursor] = [rows, cols, [0, 0]];
    this.#grid.style.setProperty("--rows", String(rows));
    this.#grid.style.setProperty("--cols", String(cols));
    this.#grid.replaceChildren();
    for (let row = 0; row < rows; row++) {
      const line = this.#grid.appendChild(document.createElement("div"));
      line.role = "row";
      for (let col = 0; col < cols; col++) {
        const cell = line.appendChild(document.createElement("div"));
        cell.role = "gridcell";
        cell.id = `at-${row},${col}`;
        cell.classList.toggle("shaded", (row + col) % 2 === 0);
      }
    }
  }

  /** @returns {void} */
  #paint() {
    const cursor = this.#cursor.join(",");
    for (const cell of this.#grid.querySelectorAll("[role=gridcell]")) {
      const place = cell.id.slice("at-".length);
      const isGap = this.#holes.has(place);
      cell.classList.toggle("gap", isGap);
      cell.classList.toggle("cursor", place === cursor);
      cell.ariaLabel = `${isGap ? "gap" : "cell"} ${place}`;
    }
    this.#grid.setAttribute("aria-activedescendant", `at-${cursor}`);
  }

  /**
   * Moves the cursor to the nearest position on the board.
   * @param {number} row
   * @param {number} col
   * @returns {void}
   */
  #moveTo(row, col) {
    this.#cursor = [clamp(row, this.#rows), clamp(col, this.#cols)];
  }

  /** @returns {boolean} */
  #isOnGap() {
    return this.#holes.has(this.#cursor.join(","));
  }

  /**
   * @param {boolean} isGap What the position under the cursor becomes.
   * @returns {void}
   */
  #mark(isGap) {
    const place = this.#cursor.join(",");
    if (isGap && this.movesHole) this.#holes.clear();
    if (isGap) this.#holes.add(place);
    else this.#holes.delete(place);
  }

  /** @returns {void} */
  #report() {
    this.#onChange({ size: `${this.#rows}x${this.#cols}`, holes: [...this.#holes] });
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]} The row and column under it, which may be off the board.
   */
  #under(event) {
    const box = this.#grid.getBoundingClientRect();
    const row = ((event.clientY - box.top) / box.height) * this.#rows;
    const col = ((event.clientX - box.left) / box.width) * this.#cols;
    return [Math.floor(row), Math.floor(col)];
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#grid.setPointerCapture(event.pointerId);
    this.#moveTo(...this.#under(event));
    this.#makesGaps = !this.#isOnGap();
    this.#mark(this.#makesGaps);
    this.#paint();
  }

  /**
   * A quick stroke jumps over positions, so this marks the whole line from the last one.
   * @param {PointerEvent} event
   * @returns {void}
   */
  #drag(event) {
    if (this.#makesGaps === null || !event.isPrimary) return;
    const [fromRow, fromCol] = this.#cursor;
    const [toRow, toCol] = this.#under(event);
    const down = clamp(toRow, this.#rows) - fromRow;
    const across = clamp(toCol, this.#cols) - fromCol;
    const length = Math.max(Math.abs(down), Math.abs(across));
    for (let done = 1; done <= length; done++) {
      const part = done / length;
      this.#moveTo(Math.round(fromRow + down * part), Math.round(fromCol + across * part));
      this.#mark(this.#makesGaps);
    }
    if (length > 0) this.#paint();
  }

  /** @returns {void} */
  #release() {
    if (this.#makesGaps === null) return;
    this.#makesGaps = null;
    this.#report();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  #key(event) {
    const arrow = ARROWS[event.key];
    const isToggle = event.key === " " || event.key === "Enter";
    if ((!arrow && !isToggle) || event.altKey) return;
    event.preventDefault();
    if (arrow) this.#moveTo(this.#cursor[0] + arrow[0], this.#cursor[1] + arrow[1]);
    else this.#mark(!this.#isOnGap());
    this.#paint();
    if (isToggle) this.#report();
  }
}

/**
 * @param {number} index
 * @param {number} length
 * @returns {number}
 */
function clamp(index, length) {
  return Math.min(Math.max(index, 0), length - 1);
}
