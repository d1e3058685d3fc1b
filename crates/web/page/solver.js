// The page's side of the worker: one call at a time, and a way to stop it.

import { newStopSignal } from "./host.js";

/** @import { Calls, FromWorker, ToWorker } from "./types.js" */

/** A worker that has not stopped by itself after this long is ended. */
const MILLISECONDS_TO_STOP = 2000;

export class Solver {
  /** @type {(partDone: number | undefined) => void} */
  onProgress = () => {};

  #module;
  /** @type {Worker | null} */
  #worker = null;
  /**
   * Ends when the worker is free.
   * @type {Promise<unknown>}
   */
  #queue = Promise.resolve();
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
   * Runs after the earlier calls. Fails with the engine's message.
   * @template {keyof Calls} Name
   * @param {AbortSignal | null} signal Once it is aborted, the call is dropped or stopped, and fails.
   * @param {Name} call
   * @param {Parameters<Calls[Name]>} values
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(signal, call, ...values) {
    const stop = () => this.stop();
    const result = this.#queue.then(async () => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", stop);
      const reply = await this.#run(call, values).finally(() => signal?.removeEventListener("abort", stop));
      signal?.throwIfAborted();
      return /** @type {ReturnType<Calls[Name]>} */ (reply);
    });
    this.#queue = Promise.allSettled([result]);
    return result;
  }

  /**
   * Ends the search that is running, if possible with its best answer so far.
   * @returns {void}
   */
  stop() {
    this.#stop?.();
  }

  /**
   * @param {keyof Calls} call
   * @param {unknown[]} values
   * @returns {Promise<unknown>}
   */
  #run(call, values) {
    const [worker, stopSignal] = [(this.#worker ??= this.#start()), newStopSignal()];
    /** @type {number | undefined} */
    let timer;
    const reply = new Promise((resolve, reject) => {
      const giveUp = (/** @type {string} */ message) => {
        worker.terminate();
        this.#worker = null;
        reject(new Error(message));
      };
      this.#stop = () => {
        URL.revokeObjectURL(stopSignal);
        timer ??= window.setTimeout(giveUp, MILLISECONDS_TO_STOP, "undecided: the search was interrupted");
      };
      worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        if ("result" in data) resolve(data.result);
        else if ("refusal" in data) reject(new Error(data.refusal));
        else this.onProgress(data.partDone);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        const cause = event.message ? `may have run out of memory (${event.message})` : "did not load";
        giveUp(`the engine ${cause}`);
      };
      worker.postMessage(/** @satisfies {ToWorker} */ ({ call, values, stopSignal }));
    });
    return reply.finally(() => {
      this.#stop = null;
      window.clearTimeout(timer);
      URL.revokeObjectURL(stopSignal);
    });
  }

  /** @returns {Worker} */
  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage(/** @satisfies {ToWorker} */ ({ module: this.#module }));
    return worker;
  }
}
