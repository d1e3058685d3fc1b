// Telling a busy worker to stop, so that its search ends with the best answer so far.
//
// A busy worker takes no messages, and shared memory needs headers that a plain file server does not
// send. But the worker can try to read a blob's address, which the page revokes as the signal.

const MILLISECONDS_BETWEEN_LOOKS = 100;

/** @type {string | null} */
let watched = null;
let nextLook = 0;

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
 * @param {string} signal
 * @returns {void}
 */
export function watch(signal) {
  watched = isReadable(signal) ? signal : null;
  nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
}

/**
 * For the engine, which calls this often during a search.
 * @returns {boolean}
 */
export function isStopWanted() {
  if (watched === null || performance.now() < nextLook) return false;
  nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  return !isReadable(watched);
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
