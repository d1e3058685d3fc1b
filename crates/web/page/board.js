// Boards as the editor and the address hold them: a size, and a list of gaps.

/** @import { Board } from "./types.js" */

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
 * @param {Board} board
 * @returns {[number, number] | null}
 */
export function drawnSides(board) {
  const both = sides(board.size);
  return both?.every((side) => side >= 1 && side <= LONGEST_DRAWN) ? both : null;
}

/**
 * `board` at another size, with the gaps that still lie on it. A diamond has gaps of its own.
 * @param {Board} board
 * @param {string} size
 * @returns {Board}
 */
export function resized(board, size) {
  if (/^\s*aztec:/i.test(size)) return { size, holes: [] };
  const [rows, cols] = sides(size) ?? [Infinity, Infinity];
  const holes = board.holes.filter((hole) => {
    const [row, col] = hole.split(",");
    return Number(row) < rows && Number(col) < cols;
  });
  return { size, holes };
}

/**
 * @param {string[]} rows All of one length.
 * @param {string} gap The character of a gap.
 * @returns {Board}
 */
export function fromRows(rows, gap) {
  const holes = rows.flatMap((line, row) =>
    [...line].flatMap((mark, col) => (mark === gap ? [`${row},${col}`] : [])),
  );
  return { size: `${rows.length}x${rows[0]?.length ?? 0}`, holes };
}

/**
 * The rows, with 1 for a cell and 0 for a gap; or `null` if the board is too large to draw.
 * @param {Board} board
 * @returns {string[] | null}
 */
export function toRows(board) {
  const both = drawnSides(board);
  if (!both) return null;
  const holes = new Set(board.holes);
  return Array.from({ length: both[0] }, (_, row) =>
    Array.from({ length: both[1] }, (_, col) => (holes.has(`${row},${col}`) ? "0" : "1")).join(""),
  );
}
