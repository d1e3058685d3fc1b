// Runs the engine, away from the page's own thread. It keeps the latest question and its outcome.

import { LONGEST_DRAWN, sides } from "./board.js";
import { watching } from "./host.js";
import { Job, controls, initSync, textOf } from "./wasm/engine.js";

/** @import { Calls, FromWorker, ToWorker } from "./types.js" */
/** @import { Outcome } from "./wasm/engine.js" */

/** @type {Job | null} */
let job = null;
/** @type {Outcome | null} */
let outcome = null;

/** @type {Calls} */
const calls = {
  controls: () => JSON.parse(controls()),
  textOf,
  read({ problem, size, isDrawn, file, options }) {
    job?.free();
    outcome?.free();
    [job, outcome] = [null, null];
    job = new Job(JSON.stringify({ problem, size, isDrawn, options: [...options] }), file?.name, file?.bytes);
    // The page can draw a plain size by itself.
    return !file && sides(size) ? null : JSON.parse(job.reading(LONGEST_DRAWN));
  },
  solve() {
    // Solving uses the job up, also if it fails.
    const read = ready(job);
    job = null;
    outcome = read.solve();
    return calls.turn(0);
  },
  turn: (index) => JSON.parse(ready(outcome).turn(index)),
  save: (format) => ready(outcome).save(format),
};

self.addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("module" in data) initSync({ module: data.module });
  else self.postMessage(watching(data.stopSignal, () => answer(data.call, data.values)));
});

/**
 * @param {keyof Calls} call
 * @param {unknown[]} values
 * @returns {FromWorker}
 */
function answer(call, values) {
  try {
    return { result: Reflect.apply(calls[call], null, values) };
  } catch (error) {
    // The engine refuses with a plain `Error`. Any other kind broke it off, and left it unusable.
    if (!(error instanceof Error) || error.name !== "Error") throw error;
    return { refusal: error.message };
  }
}

/**
 * @template T
 * @param {T | null} kept
 * @returns {T}
 */
function ready(kept) {
  if (!kept) throw new Error("the engine had to start again; press Solve");
  return kept;
}
