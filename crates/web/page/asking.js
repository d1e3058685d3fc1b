// Which parts of the form go into the question. The form shows just those, and names the others.

import { hasDrawnGaps } from "./board.js";

/** @import { Control, Controls, Question } from "./types.js" */

const DEFAULT_PIECES = "pentominoes";

export class Asking {
  /** Those of all problems. An option that several take is here several times. */
  all;
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = new Map(Object.entries(controls));
    this.all = Object.values(controls).flat();
  }

  /**
   * @param {string} problem
   * @returns {Control[]}
   */
  controlsOf(problem) {
    return this.#controls.get(problem) ?? [];
  }

  /**
   * @param {string} problem
   * @param {string} name
   * @returns {boolean}
   */
  takes(problem, name) {
    return this.controlsOf(problem).some((control) => control.name === name);
  }

  /**
   * The controls that are of use, given the values of the others.
   * @param {Question} question
   * @returns {Control[]}
   */
  applicable({ problem, file, options }) {
    const controls = this.controlsOf(problem);
    const valueOf = (/** @type {string} */ name) =>
      options.get(name)?.[0] ?? controls.find((control) => control.name === name)?.choices[0]?.[0];
    return controls.filter(
      ({ needs, needsFile }) =>
        (file || !needsFile) && needs.every(([name, value]) => valueOf(name) === value),
    );
  }

  /**
   * What is solved, and what a link holds: `question` with only the parts that apply.
   * @param {Question} question
   * @returns {Question}
   */
  asked(question) {
    /** @type {Map<string, string[]>} */
    const options = new Map();
    for (const { name, input } of this.applicable(question)) {
      const values = question.options.get(name) ?? (input === "pieces" ? [DEFAULT_PIECES] : null);
      if (values) options.set(name, values);
    }
    // A problem that takes no gaps takes only a size.
    const file = this.takes(question.problem, "hole") ? question.file : null;
    const isDrawn = question.isDrawn || hasDrawnGaps(question);
    return { ...question, file, options, isDrawn: isDrawn && this.takes(question.problem, "cell-size") };
  }

  /**
   * What `before` has and `after` lacks, in whole or in part, as the form calls it.
   * @param {Question} before
   * @param {Question} after
   * @param {string} [except] An option to pass over.
   * @returns {string[]}
   */
  lost(before, after, except) {
    const lost = before.file && before.file.name !== after.file?.name ? [before.file.name] : [];
    for (const [name, values] of before.options) {
      const kept = new Set(after.options.get(name));
      if (name === except || values.every((value) => kept.has(value))) continue;
      lost.push(`“${this.all.find((control) => control.name === name)?.label}”`);
    }
    return lost;
  }
}
