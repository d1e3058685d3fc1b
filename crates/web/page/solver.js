// The page's side of the worker: one question at a time, and a way to stop it.

import { messageOf } from "./dom.js";
import { newStopSignal } from "./stop-signal.js";

/** @import { MenuItem, Outcome, Question, ToWorker } from "./types.js" */

/** A worker that has not stopped by itself after this long is ended. */
const MILLISECONDS_TO_STOP = 2000;

export class Solver {
  #module;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((reason: Error) => void) | null} */
  #abandon = null;
  /** @type {(() => void) | null} */
  #stop = null;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * This does not stream, since some file servers give WebAssembly the wrong type.
   * @returns {Promise<Solver>}
   */
  static async load() {
    const response = await fetch(new URL("wasm/engine_bg.wasm", import.meta.url));
    if (!response.ok) throw new Error(`cannot load the engine: the server answered ${response.status}`);
    return new Solver(await WebAssembly.compile(await response.arrayBuffer()));
  }

  /**
   * Starts a worker.
   * @returns {Promise<MenuItem[]>}
   */
  async start() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    return /** @type {MenuItem[]} */ (await this.#exchange({ module: this.#module }));
  }

  /**
   * Call this only when the last question has ended.
   * @param {Question} question
   * @returns {Promise<Outcome>}
   */
  async ask(question) {
    const stopSignal = newStopSignal();
    /** @type {number | undefined} */
    let timer;
    this.#stop = () => {
      URL.revokeObjectURL(stopSignal);
      const giveUp = () => this.#abandon?.(new Error("undecided: the search was interrupted"));
      timer ??= window.setTimeout(giveUp, MILLISECONDS_TO_STOP);
    };
    try {
      if (!this.#worker) await this.start();
      return /** @type {Outcome} */ (await this.#exchange({ question, stopSignal }));
    } catch (error) {
      this.#worker?.terminate();
      this.#worker = null;
      return { error: messageOf(error) };
    } finally {
      this.#stop = null;
      window.clearTimeout(timer);
      URL.revokeObjectURL(stopSignal);
    }
  }

  /**
   * Ends the question that is running, if possible with its best answer so far.
   * @returns {void}
   */
  stop() {
    this.#stop?.();
  }

  /**
   * @param {ToWorker} message
   * @returns {Promise<unknown>} The worker's answer to it.
   */
  #exchange(message) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new Error("the engine is not running");
      this.#abandon = reject;
      this.#worker.onmessage = (event) => resolve(event.data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        const cause = event.message ? `may have run out of memory (${event.message})` : "did not load";
        reject(new Error(`the engine ${cause}`));
      };
      this.#worker.postMessage(message);
    });
  }
}
