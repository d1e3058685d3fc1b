// A question as the part of the address after `#`, which a browser never sends to the server.
//
//     #problem=domino&board=8x8&hole=0,0&hole=7,7&method=backtrack
//     #problem=rectangles&board=0110-1111-0110

import { LONGEST_DRAWN, fromRows, toRows } from "./board.js";

/** @import { Board, Question } from "./types.js" */

/** In characters. The largest drawing takes about 4,200. */
const LONGEST_ADDRESS = 100_000;

/** With more gaps than this, the board is written as its rows. */
const MOST_HOLES_LISTED = 8;

/** These say how to read a file, and the address holds only what was read. */
const FILE_OPTIONS = ["cells", "empty", "layer", "level", "invert", "by-value"];

/**
 * Anyone can write a link, so this throws on what the form could not have made. Wrong values are
 * left for the engine to refuse.
 * @param {string} hash With its `#`.
 * @param {string[]} known The options that the form has.
 * @returns {Question}
 */
export function fromAddress(hash, known) {
  if (hash.length > LONGEST_ADDRESS) {
    throw new Error(`this link is past the limit of ${LONGEST_ADDRESS} characters`);
  }
  const fields = new URLSearchParams(hash.slice(1));
  const problem = fields.get("problem") ?? "domino";
  const board = boardOf(fields.get("board") ?? "8x8");
  board.holes.push(...fields.getAll("hole").map((hole) => hole.replaceAll(" ", "")));

  const options = new Map(fields);
  for (const name of ["problem", "board", "hole"]) options.delete(name);
  for (const name of options.keys()) {
    if (!known.includes(name) || FILE_OPTIONS.includes(name)) {
      throw new Error(`this link has the option "${name.slice(0, 40)}", which a link cannot have`);
    }
  }
  return { problem, board, file: null, options };
}

/**
 * @param {string} text A size, or rows of 0 and 1.
 * @returns {Board}
 */
function boardOf(text) {
  if (!/^[01][01-]*$/.test(text)) return { size: text, holes: [] };
  const rows = text.split("-");
  const width = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== width)) {
    throw new Error("the rows of the board in this link differ in length; was it cut short?");
  }
  if (Math.max(rows.length, width) > LONGEST_DRAWN) {
    throw new Error(`the board drawn in this link is past the limit of ${LONGEST_DRAWN} a side`);
  }
  return fromRows(rows, "0");
}

/**
 * With its `#`; or `null` if the question is too large for a link.
 * @param {Question} question
 * @returns {string | null}
 */
export function toAddress({ problem, board, file, options }) {
  if (file && !board.size) return null;
  const rows = board.holes.length > MOST_HOLES_LISTED ? toRows(board) : null;
  const fields = new URLSearchParams({ problem, board: rows?.join("-") ?? board.size });
  for (const hole of rows ? [] : board.holes) fields.append("hole", hole);
  for (const [name, value] of options) {
    if (!FILE_OPTIONS.includes(name)) fields.append(name, value);
  }
  // These two need no escape here, and the link is easier to read with them.
  const hash = `#${fields.toString().replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
  return hash.length <= LONGEST_ADDRESS ? hash : null;
}
