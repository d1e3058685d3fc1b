// The question, with those before it and any that were undone.

/** @import { Edit, Question } from "./types.js" */

const MOST_STEPS = 200;

export class Undo {
  /** @type {Question[]} */
  #past = [];
  /** @type {Question[]} */
  #future = [];
  /**
   * While the user is typing or dragging, the question from before that.
   * @type {Question | null}
   */
  #start = null;
  #present;

  /** @param {Question} question */
  constructor(question) {
    this.#present = question;
  }

  /** @returns {Question} */
  get present() {
    return this.#present;
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#past.length > 0;
  }

  /** @returns {boolean} */
  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * All tries until `finish` are one step, and each starts afresh from the same question. So what is
   * typed on the way, such as 8x1 before 8x16, leaves no trace.
   * @param {Edit} edit
   * @returns {Question} The one that it started from.
   */
  try(edit) {
    if (!this.#start) {
      this.#start = this.#present;
      this.#past = [...this.#past, this.#start].slice(-MOST_STEPS);
      this.#future = [];
    }
    this.#present = edit(this.#start);
    return this.#start;
  }

  /** @returns {void} */
  finish() {
    if (this.#start === this.#present) this.#past.pop();
    this.#start = null;
  }

  /** @returns {void} */
  undo() {
    this.finish();
    this.#move(this.#past, this.#future);
  }

  /** @returns {void} */
  redo() {
    this.finish();
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {Question[]} from
   * @param {Question[]} to
   * @returns {void}
   */
  #move(from, to) {
    const question = from.pop();
    if (!question) return;
    to.push(this.#present);
    this.#present = question;
  }
}
