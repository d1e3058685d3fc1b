// A question as the part of the address after `#`, which a browser never sends to the server.
//
//     #problem=domino&board=8x8&hole=0,0&hole=7,7&method=backtrack
//     #problem=rectangles&board=0110-1111-0110
//     #problem=rectangles&file=level.tmx&layer=Walls

import { LONGEST_DRAWN, drawingOf, gapsIn, hasDrawnGaps, holesOf, rowsOf, tidyCell } from "./board.js";
import { blank, withOption } from "./edits.js";

/** @import { Control, Question } from "./types.js" */

/** In characters. The largest drawing takes about 4,200. */
const LONGEST_ADDRESS = 100_000;

/** With more gaps than this, the board is written as its rows. */
const MOST_HOLES_LISTED = 8;

/** The fields that are not options. */
const OF_THE_BOARD = ["problem", "board", "drawn", "file"];

/**
 * Anyone can write a link, so this throws on what the form could not show. Wrong values are left for
 * the engine to refuse.
 * @param {string} hash With its `#`.
 * @param {Control[]} controls
 * @returns {Question}
 */
export function fromAddress(hash, controls) {
  if (hash.length > LONGEST_ADDRESS) {
    throw new Error(`this link is past the limit of ${LONGEST_ADDRESS} characters`);
  }
  const fields = new URLSearchParams(hash.slice(1));
  let question = blank(fields.get("problem") ?? "domino");
  for (const name of new Set(fields.keys())) {
    if (OF_THE_BOARD.includes(name)) continue;
    const control = controls.find((control) => control.name === name);
    if (!control) throw new Error(`this link has the option "${name.slice(0, 40)}", which the page lacks`);
    // An empty box stands for the default, except that of one's own pieces.
    const values = fields.getAll(name).filter((value) => value !== "" || control.input === "pieces");
    question = withOption(question, name, control.isRepeatable ? values : values.slice(-1));
  }

  const { size, gaps } = boardOf(fields.get("board") ?? question.size);
  const holes = [...gaps, ...holesOf(question).map(tidyCell)];
  const name = fields.get("file");
  const file = name === null ? null : { name, bytes: null };
  return withOption({ ...question, size, isDrawn: fields.get("drawn") === "true", file }, "hole", holes);
}

/**
 * @param {string} text A size, or rows of 0 and 1.
 * @returns {{ size: string, gaps: string[] }}
 */
function boardOf(text) {
  if (!/^[01][01-]*$/.test(text)) return { size: text, gaps: [] };
  const rows = text.split("-");
  const width = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== width)) {
    throw new Error("the rows of the board in this link differ in length; was it cut short?");
  }
  if (Math.max(rows.length, width) > LONGEST_DRAWN) {
    throw new Error(`the board drawn in this link is past the limit of ${LONGEST_DRAWN} a side`);
  }
  return { size: `${rows.length}x${width}`, gaps: gapsIn(rows) };
}

/**
 * With its `#`; or `null` if the question is too large for a link.
 * @param {Question} question With only the parts that apply.
 * @returns {string | null}
 */
export function toAddress(question) {
  const { problem, size, isDrawn, file, options } = question;
  const drawing = holesOf(question).length > MOST_HOLES_LISTED ? drawingOf(question, null) : null;
  const rows = drawing ? rowsOf(drawing) : [];
  const fields = new URLSearchParams({ problem });
  if (file) fields.set("file", file.name);
  else fields.set("board", rows.join("-") || size);
  if (isDrawn && !file && !hasDrawnGaps(question)) fields.set("drawn", "true");
  // A gap that is off the board is a mistake, but it is still part of the question.
  const inRows = new Set(gapsIn(rows));
  for (const hole of holesOf(question)) {
    if (!inRows.has(hole)) fields.append("hole", hole);
  }
  for (const [name, values] of options) {
    if (name !== "hole") values.forEach((value) => fields.append(name, value));
  }
  // These two need no escape here, and the link is easier to read with them.
  const hash = `#${fields.toString().replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
  return hash.length <= LONGEST_ADDRESS ? hash : null;
}
