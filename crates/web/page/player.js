// The picture of an answer, and stepping or playing through the frames that lead to it.

import { byId, onClick } from "./dom.js";

/** @import { Answer } from "./types.js" */

const MILLISECONDS_PER_STEP = 900;

export class Player {
  #picture = byId("picture", HTMLImageElement);
  #position = byId("position", HTMLInputElement);
  #play = byId("play", HTMLButtonElement);
  /** @type {Answer | null} */
  #answer = null;
  /** @type {number | undefined} */
  #timer;

  constructor() {
    onClick("back", () => this.#step(-1));
    onClick("next", () => this.#step(1));
    onClick("play", () => (this.#timer === undefined ? this.#start() : this.#pause()));
    this.#position.addEventListener("input", () => this.#step(0));
  }

  /**
   * Starts at the first step. The position after the last is the answer itself.
   * @param {Answer | null} answer
   * @returns {void}
   */
  show(answer) {
    this.#answer = answer;
    const steps = answer?.frames.length ?? 0;
    byId("player", HTMLElement).hidden = steps === 0;
    this.#position.max = String(steps);
    this.#pause();
    this.#goTo(0);
  }

  /**
   * @param {number} position The slider keeps it within range.
   * @returns {void}
   */
  #goTo(position) {
    this.#position.valueAsNumber = position;
    const index = this.#position.valueAsNumber;
    const { frames = [], sentences = [], picture, summary = "" } = this.#answer ?? {};
    const sentence = sentences[index];
    const caption = sentence ? `Step ${index + 1} of ${frames.length}. ${sentence}` : "The result.";
    byId("sentence", HTMLElement).textContent = caption;

    // As an image, an SVG can run no script and load nothing, whatever names are in it.
    const svg = frames[index] ?? picture;
    this.#picture.hidden = !svg;
    this.#picture.alt = sentence ?? summary;
    if (svg) this.#picture.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  }

  /**
   * @param {number} by
   * @returns {void}
   */
  #step(by) {
    this.#pause();
    this.#goTo(this.#position.valueAsNumber + by);
  }

  /** @returns {boolean} */
  #isAtEnd() {
    return this.#position.value === this.#position.max;
  }

  /** @returns {void} */
  #start() {
    const advance = () => {
      this.#goTo(this.#position.valueAsNumber + 1);
      if (this.#isAtEnd()) this.#pause();
    };
    this.#play.textContent = "Pause";
    this.#timer = window.setInterval(advance, MILLISECONDS_PER_STEP);
    if (this.#isAtEnd()) this.#goTo(0);
    else advance();
  }

  /** @returns {void} */
  #pause() {
    window.clearInterval(this.#timer);
    this.#timer = undefined;
    this.#play.textContent = "Play";
  }
}
