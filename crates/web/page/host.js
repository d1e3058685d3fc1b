// What the engine needs from the browser during a search: a clock, and word of whether to stop.
//
// A busy worker takes no messages, and shared memory needs headers that a plain file server does not
// send. But the worker can try to read a blob's address, which the page revokes as the signal.

const MILLISECONDS_BETWEEN_LOOKS = 100;

/** @type {string | null} */
let watched = null;
let nextLook = 0;

/** The time that the worker has spent waiting for calls, and when it last began to. */
let idle = 0;
let idleSince = 0;

/**
 * For the page.
 * @returns {string} A signal, which `URL.revokeObjectURL` gives.
 */
export function newStopSignal() {
  return URL.createObjectURL(new Blob(["go on"]));
}

/**
 * For the worker. A signal that cannot be read from the start is ignored, since that may be the
 * browser's doing. The page then ends the worker instead.
 * @template T
 * @param {string} signal
 * @param {() => T} work
 * @returns {T}
 */
export function watching(signal, work) {
  watched = isReadable(signal) ? signal : null;
  nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  idle += performance.now() - idleSince;
  try {
    return work();
  } finally {
    idleSince = performance.now();
  }
}

/**
 * The engine's clock. It stands still between calls, so that looking at one solution does not use up
 * the time for finding the next.
 * @returns {number}
 */
export function millisecondsAtWork() {
  return performance.now() - idle;
}

/**
 * For the engine, which calls this often during a search.
 * @param {number | undefined} partDone From 0 to 1, if that is known.
 * @returns {boolean} Whether to go on.
 */
export function checkIn(partDone) {
  if (performance.now() < nextLook) return true;
  nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  self.postMessage({ partDone });
  return watched === null || isReadable(watched);
}

/**
 * @param {string} address
 * @returns {boolean}
 */
function isReadable(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
