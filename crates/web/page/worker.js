// Runs the engine, away from the page's own thread. It answers each message with one of its own.

import { LONGEST_DRAWN, toRows } from "./board.js";
import { watch } from "./stop-signal.js";
import { Job, initSync, menu } from "./wasm/engine.js";

/** @import { MenuItem, Outcome, Question, ToWorker } from "./types.js" */

self.addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("module" in data) {
    initSync({ module: data.module });
    self.postMessage(choices());
  } else {
    watch(data.stopSignal);
    self.postMessage(outcomeOf(data.question));
  }
});

/** @returns {MenuItem[]} */
function choices() {
  return menu().map(({ list, name, about }) => ({ list, name, about }));
}

/**
 * @param {Question} question
 * @returns {Outcome}
 */
function outcomeOf(question) {
  const job = new Job();
  try {
    fillIn(job, question);
    const reply = job.solve(question.problem, question.file ? LONGEST_DRAWN : undefined);
    const { drawing } = job;
    const { status, summary, notes, json, picture, sentences, frames, sheet } = reply;
    reply.free();
    job.free();
    return { drawing, answer: { status, summary, notes, json, picture, sentences, frames, sheet } };
  } catch (error) {
    // The engine refuses with a plain `Error`. Any other kind broke it off, and left it unusable.
    if (!(error instanceof Error) || error.name !== "Error") throw error;
    const { drawing } = job;
    job.free();
    return { drawing, error: error.message };
  }
}

/**
 * @param {Job} job
 * @param {Question} question
 * @returns {void}
 */
function fillIn(job, { board, file, options }) {
  // With a cell size, the engine takes a size for lengths. But gaps are drawn on cells.
  const rows = options.has("cell-size") && board.holes.length > 0 ? toRows(board) : null;
  if (file) {
    job.setFile(file.name, file.bytes);
  } else if (rows) {
    job.setFile("the drawing", new TextEncoder().encode(rows.join("\n")));
  } else {
    job.setSize(board.size);
    for (const hole of board.holes) job.set("hole", hole);
  }
  for (const [name, value] of options) job.set(name, value);
}
