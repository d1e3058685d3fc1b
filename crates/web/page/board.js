// Sizes, gaps and rows of digits, as the editor and the address hold them.

/** @import { Drawing, Question, Reading } from "./types.js" */

/** The longest side that can be drawn on. */
export const LONGEST_DRAWN = 64;

/**
 * The rows and columns of `size`, if it is one.
 * @param {string} size
 * @returns {[number, number] | null}
 */
export function sides(size) {
  const match = /^\s*(\d+)\s*[xX×]\s*(\d+)\s*$/.exec(size);
  return match && [Number(match[1]), Number(match[2])];
}

/**
 * The same, if the board can be drawn on.
 * @param {string} size
 * @returns {[number, number] | null}
 */
export function drawnSides(size) {
  const both = sides(size);
  return both?.every((side) => side >= 1 && side <= LONGEST_DRAWN) ? both : null;
}

/**
 * The gaps that the user has made, each as `ROW,COL`. A file or a diamond may have more of its own.
 * @param {Question} question
 * @returns {string[]}
 */
export function holesOf(question) {
  return question.options.get("hole") ?? [];
}

/**
 * Gaps are compared as text, so a cell has one spelling.
 * @param {string} text Such as `03, 4`.
 * @returns {string} Such as `3,4`.
 */
export function tidyCell(text) {
  return text.replace(/\s|\b0+(?=\d)/g, "");
}

/**
 * Gaps are drawn on cells, so the size of such a board is not a pair of lengths.
 * @param {Question} question
 * @returns {boolean}
 */
export function hasDrawnGaps(question) {
  return holesOf(question).length > 0 && drawnSides(question.size) !== null;
}

/**
 * @param {string[]} rows Of 1 for a cell and 0 for a gap.
 * @returns {string[]}
 */
export function gapsIn(rows) {
  return rows.flatMap((line, row) => [...line].flatMap((mark, col) => (mark === "0" ? `${row},${col}` : [])));
}

/**
 * The inverse of `gapsIn`.
 * @param {Drawing} drawing
 * @returns {string[]}
 */
export function rowsOf({ rows, cols, gaps }) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (gaps.has(`${row},${col}`) ? "0" : "1")).join(""),
  );
}

/**
 * The board, or `null` if it cannot be drawn on.
 * @param {Question} question
 * @param {Reading | null} reading That of its file or diamond, which may be from before the latest holes.
 * @returns {Drawing | null}
 */
export function drawingOf(question, reading) {
  const both = drawnSides(reading?.size ?? (question.file ? "" : question.size));
  if (!both) return null;
  const holesThen = new Set(reading && holesOf(reading.question));
  const ownGaps = gapsIn(reading?.rows ?? []).filter((gap) => !holesThen.has(gap));
  const gaps = new Set([...ownGaps, ...holesOf(question)]);
  return { rows: both[0], cols: both[1], gaps, values: reading?.values ?? [] };
}

/**
 * @param {Reading} reading
 * @returns {boolean} Whether the file or the diamond has gaps that are not the user's.
 */
export function hasOwnGaps(reading) {
  return reading.gapCount > holesOf(reading.question).length;
}
