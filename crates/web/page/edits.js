// The edits of a question. Each returns a new one, or the same if there is nothing to change.

import { gapsIn, hasDrawnGaps, hasOwnGaps, holesOf, sides } from "./board.js";

/** @import { BoardFile, Control, Question, Reading } from "./types.js" */

/**
 * @param {string} problem
 * @returns {Question}
 */
export function blank(problem) {
  return { problem, size: "8x8", isDrawn: false, file: null, options: new Map(), ownPieces: "" };
}

/**
 * @param {Question} question
 * @param {string} name
 * @param {string[]} values None for the default.
 * @returns {Question}
 */
export function withOption(question, name, values) {
  const options = new Map(question.options).set(name, values);
  if (values.length === 0) options.delete(name);
  return { ...question, options };
}

/**
 * Each problem has methods of its own.
 * @param {Question} question
 * @param {string} problem
 * @returns {Question}
 */
export function withProblem(question, problem) {
  return withTrominoHole(withOption({ ...question, problem }, "method", []), holesOf(question));
}

/**
 * A whole board of `size`. Gaps that were made for another board would be out of place on it.
 * @param {Question} question
 * @param {string} size
 * @param {Control[]} controls
 * @returns {Question}
 */
export function withSize(question, size, controls) {
  if (size === question.size && !question.file) return question;
  return withTrominoHole({ ...cleared(question, controls), size }, holesOf(question));
}

/**
 * A file of the same name is a newer version, or the one that a link asks for, so its options stay.
 * @param {Question} question
 * @param {BoardFile} file
 * @param {Control[]} controls
 * @returns {Question}
 */
export function withFile(question, file, controls) {
  const isExpected = question.file && (question.file.name === file.name || !question.file.bytes);
  return { ...(isExpected ? question : cleared(question, controls)), file };
}

/**
 * @param {Question} question
 * @param {Control[]} controls
 * @returns {Question}
 */
export function withoutFile(question, controls) {
  return withSize(question, question.size, controls);
}

/**
 * The cells that were read, as a drawing in place of their file.
 * @param {Question} question
 * @param {Reading} reading
 * @param {Control[]} controls
 * @returns {Question}
 */
export function withOutline(question, { size, rows }, controls) {
  return withOption({ ...cleared(question, controls), size, isDrawn: true }, "hole", gapsIn(rows));
}

/**
 * The whole rectangle of the same size.
 * @param {Question} question
 * @param {Reading | null} reading
 * @param {Control[]} controls
 * @returns {Question}
 */
export function withoutGaps(question, reading, controls) {
  const hasOwn = reading && hasOwnGaps(reading);
  const plain = hasOwn ? withOutline(question, reading, controls) : question;
  const isDrawn = plain.isDrawn || hasDrawnGaps(plain);
  return withTrominoHole(withOption({ ...plain, isDrawn }, "hole", []), holesOf(question));
}

/**
 * After a stroke over `places`. Trominoes have one hole, which moves to the end of the stroke.
 * @param {Question} question
 * @param {string[]} places
 * @param {boolean} makesGaps
 * @returns {Question}
 */
export function withStroke(question, places, makesGaps) {
  const holes = new Set(holesOf(question));
  const isMove = question.problem === "tromino" && (makesGaps || needsHole(question));
  if (isMove) holes.clear();
  for (const place of isMove ? places.slice(-1) : places) {
    if (makesGaps || isMove) holes.add(place);
    else holes.delete(place);
  }
  return withOption({ ...question, isDrawn: true }, "hole", [...holes]);
}

/**
 * @param {Question} question
 * @returns {boolean} Whether trominoes would leave one cell of its rectangle over.
 */
export function needsHole({ problem, size, file }) {
  const [rows, cols] = sides(size) ?? [0, 0];
  return problem === "tromino" && !file && ((rows % 3) * (cols % 3)) % 3 === 1;
}

/**
 * A rectangle for trominoes gets the one hole that it needs, or none. Any other board stays as it is.
 * @param {Question} question
 * @param {string[]} earlier The first of these that is on the board is taken.
 * @returns {Question}
 */
export function withTrominoHole(question, earlier) {
  const both = sides(question.size);
  if (question.problem !== "tromino" || question.file || !both) return question;
  const isOnBoard = (/** @type {string} */ hole) => {
    const [row, col] = hole.split(",");
    return Number(row) < both[0] && Number(col) < both[1];
  };
  return withOption(question, "hole", needsHole(question) ? [earlier.find(isOnBoard) ?? "0,0"] : []);
}

/**
 * Without all that belongs to its board: the gaps, the file, and the ways to read that.
 * @param {Question} question
 * @param {Control[]} controls
 * @returns {Question}
 */
function cleared(question, controls) {
  const options = new Map(question.options);
  options.delete("hole");
  for (const { name, needsFile } of controls) {
    if (needsFile) options.delete(name);
  }
  return { ...question, options, file: null, isDrawn: false };
}
