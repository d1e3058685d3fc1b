// Going through an answer's pages: the steps of an algorithm, a puzzle's solutions, or a project's levels.

import { byId, onClick, setText, showIf } from "./dom.js";

/** @import { Place } from "./types.js" */

const MILLISECONDS_PER_STEP = 900;

export class Pager {
  #position = byId("position", HTMLInputElement);
  #onTurn;
  /** The page that was last asked for, which may not be there yet. */
  #wanted = 0;
  #last = 0;
  /** @type {number | undefined} */
  #timer;

  /** @param {(index: number) => void} onTurn */
  constructor(onTurn) {
    this.#onTurn = onTurn;
    onClick("back", () => this.#jump(this.#wanted - 1));
    onClick("next", () => this.#jump(this.#wanted + 1));
    onClick("play", () => (this.#timer === undefined ? this.#play() : this.pause()));
    this.#position.addEventListener("input", () => this.#jump(this.#position.valueAsNumber));
  }

  /**
   * @param {Place | null} place
   * @returns {void}
   */
  show(place) {
    showIf("pager", place);
    if (!place) return;
    const { noun, index, last, caption } = place;
    const isSteps = noun === "step";
    [this.#wanted, this.#last] = [index, last];
    byId("pager", HTMLElement).dataset.noun = noun;
    setText("next", isSteps ? "Next" : `Next ${noun}`);
    setText("sentence", caption);
    byId("back", HTMLButtonElement).disabled = index === 0;
    byId("next", HTMLButtonElement).disabled = index === last;
    showIf("play", isSteps);
    showIf("position", isSteps);
    this.#position.max = String(last);
    this.#position.valueAsNumber = index;
    if (index === last) this.pause();
  }

  /** @returns {void} */
  pause() {
    window.clearInterval(this.#timer);
    this.#timer = undefined;
    setText("play", "Play");
  }

  /**
   * @param {number} index
   * @returns {void}
   */
  #turn(index) {
    this.#wanted = Math.max(index, 0);
    this.#onTurn(this.#wanted);
  }

  /**
   * @param {number} index
   * @returns {void}
   */
  #jump(index) {
    this.pause();
    this.#turn(index);
  }

  /** @returns {void} */
  #play() {
    setText("play", "Pause");
    this.#timer = window.setInterval(() => this.#turn(this.#wanted + 1), MILLISECONDS_PER_STEP);
    this.#turn(this.#wanted >= this.#last ? 0 : this.#wanted + 1);
  }
}
