// Opening and saving files. Nothing leaves the device.

import { byId, onClick } from "./dom.js";

/** @import { OpenedFile } from "./types.js" */

const MOST_MEBIBYTES = 32;

/**
 * Makes a button open a file.
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(file: OpenedFile) => void} onOpen
 * @param {(error: unknown) => void} onError
 * @returns {void}
 */
export function offerToOpen(buttonId, inputId, onOpen, onError) {
  const input = byId(inputId, HTMLInputElement);
  onClick(buttonId, () => input.click());
  input.addEventListener("change", (event) => {
    // The form is told once the file is read.
    event.stopPropagation();
    const file = input.files?.[0];
    // Otherwise the same file could not be opened twice.
    input.value = "";
    if (file) read(file).then(onOpen, onError);
  });
}

/**
 * @param {File} file
 * @returns {Promise<OpenedFile>}
 */
async function read(file) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`${file.name} is past this page's limit of ${MOST_MEBIBYTES} MiB`);
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/**
 * A file for a text box, in the encodings that the command reads.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function decoded(bytes) {
  const [first, second] = bytes;
  if (second === 0 || (first === 0xff && second === 0xfe)) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0 || (first === 0xfe && second === 0xff)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 * @returns {void}
 */
export function save(name, type, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  // Some browsers read it only after the user has chosen a place.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
