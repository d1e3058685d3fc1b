// Drawing a board with mouse, touch or keyboard. It only reports strokes; the question holds the gaps.

import { byId, isColour } from "./dom.js";
import { withStroke } from "./edits.js";

/** @import { Drawing, Editing } from "./types.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Editor {
  #grid = byId("editor", HTMLElement);
  /** While this is off, the browser takes a swipe for scrolling, and a finger can only tap. */
  #drawsByTouch = byId("draws", HTMLInputElement);
  #editing;
  /** @type {Drawing} */
  #drawing = { rows: 0, cols: 0, gaps: new Set(), values: [] };
  /** @type {[number, number]} */
  #cursor = [0, 0];
  /** @type {{ places: string[], makesGaps: boolean } | null} */
  #stroke = null;

  /** @param {Editing} editing */
  constructor(editing) {
    this.#editing = editing;
    this.#grid.addEventListener("pointerdown", (event) => this.#press(event));
    this.#grid.addEventListener("pointermove", (event) => this.#drag(event));
    this.#grid.addEventListener("pointerup", (event) => this.#release(event));
    this.#grid.addEventListener("pointercancel", () => this.#end());
    this.#grid.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * @param {Drawing | null} drawing With none, the editor is hidden.
   * @returns {void}
   */
  show(drawing) {
    this.#grid.hidden = !drawing;
    if (!drawing) return;
    if (drawing.rows !== this.#drawing.rows || drawing.cols !== this.#drawing.cols) this.#build(drawing);
    this.#drawing = drawing;
    this.#paint();
  }

  /**
   * @param {Drawing} drawing
   * @returns {void}
   */
  #build({ rows, cols }) {
    this.#cursor = [0, 0];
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
    const [cursor, { gaps, values }] = [this.#cursor.join(","), this.#drawing];
    const cells = /** @type {NodeListOf<HTMLElement>} */ (this.#grid.querySelectorAll("[role=gridcell]"));
    cells.forEach((cell, index) => {
      const [place, value] = [cell.id.slice("at-".length), values[index] ?? ""];
      const isGap = gaps.has(place);
      cell.classList.toggle("gap", isGap);
      cell.classList.toggle("cursor", place === cursor);
      cell.style.background = !isGap && isColour(value) ? value : "";
      cell.ariaLabel = `${isGap ? "gap" : "cell"} ${place}`;
    });
    this.#grid.setAttribute("aria-activedescendant", `at-${cursor}`);
  }

  /**
   * @param {number} row
   * @param {number} col
   * @returns {[number, number]} The nearest position on the board.
   */
  #clamp(row, col) {
    const { rows, cols } = this.#drawing;
    return [Math.min(Math.max(row, 0), rows - 1), Math.min(Math.max(col, 0), cols - 1)];
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  #under(event) {
    const box = this.#grid.getBoundingClientRect();
    const row = ((event.clientY - box.top) / box.height) * this.#drawing.rows;
    const col = ((event.clientX - box.left) / box.width) * this.#drawing.cols;
    return this.#clamp(Math.floor(row), Math.floor(col));
  }

  /**
   * A stroke that starts on a cell makes gaps, and one that starts on a gap fills them.
   * @param {[number, number]} position
   * @returns {void}
   */
  #begin(position) {
    // This ends any typing now. Left to the change of focus, that would end the stroke.
    this.#grid.focus({ preventScroll: true });
    this.#editing.finish();
    this.#stroke = { places: [], makesGaps: !this.#drawing.gaps.has(position.join(",")) };
    this.#extend([position]);
  }

  /**
   * @param {[number, number][]} positions
   * @returns {void}
   */
  #extend(positions) {
    const last = positions.at(-1);
    if (!this.#stroke || !last) return;
    const { places, makesGaps } = this.#stroke;
    places.push(...positions.map((position) => position.join(",")));
    this.#cursor = last;
    this.#editing.try((question) => withStroke(question, places, makesGaps), "hole");
  }

  /** @returns {void} */
  #end() {
    if (this.#stroke) this.#editing.finish();
    this.#stroke = null;
  }

  /**
   * @param {PointerEvent} event
   * @returns {boolean}
   */
  #mayScroll(event) {
    return event.pointerType !== "mouse" && !this.#drawsByTouch.checked;
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #press(event) {
    if (event.button !== 0 || !event.isPrimary || this.#mayScroll(event)) return;
    this.#grid.setPointerCapture(event.pointerId);
    this.#begin(this.#under(event));
  }

  /**
   * A quick stroke jumps over positions, so this takes the whole line from the last one.
   * @param {PointerEvent} event
   * @returns {void}
   */
  #drag(event) {
    if (!this.#stroke || !event.isPrimary) return;
    const [[fromRow, fromCol], [toRow, toCol]] = [this.#cursor, this.#under(event)];
    const [down, across] = [toRow - fromRow, toCol - fromCol];
    const length = Math.max(Math.abs(down), Math.abs(across));
    const parts = Array.from({ length }, (_, done) => (done + 1) / length);
    this.#extend(
      parts.map((part) => [Math.round(fromRow + down * part), Math.round(fromCol + across * part)]),
    );
  }

  /**
   * A touch that has scrolled ends in `pointercancel`, so one that gets here was a tap.
   * @param {PointerEvent} event
   * @returns {void}
   */
  #release(event) {
    if (event.isPrimary && this.#mayScroll(event)) this.#begin(this.#under(event));
    this.#end();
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
    if (arrow) {
      this.#cursor = this.#clamp(this.#cursor[0] + arrow[0], this.#cursor[1] + arrow[1]);
      this.#paint();
    } else {
      this.#begin(this.#cursor);
      this.#end();
    }
  }
}
