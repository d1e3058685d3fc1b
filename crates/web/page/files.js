// Opening and saving files. Nothing leaves the device.

import { byId, element } from "./dom.js";

const MOST_MEBIBYTES = 32;

/**
 * Lets the user choose a file. If they do not, nothing happens.
 * @param {(file: File) => void} onChoice
 * @returns {void}
 */
export function chooseFile(onChoice) {
  const input = byId("chooser", HTMLInputElement);
  input.onchange = () => {
    const file = input.files?.[0];
    // Otherwise the same file could not be opened twice.
    input.value = "";
    if (file) onChoice(file);
  };
  input.click();
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
export async function bytesOf(file) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`${file.name} is past this page's limit of ${MOST_MEBIBYTES} MiB`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {void}
 */
export function save(name, bytes) {
  // With no type, a browser might take it for text and add an ending.
  const blob = new Blob([/** @type {BlobPart} */ (bytes)], { type: "application/octet-stream" });
  const link = element("a", { download: name, href: URL.createObjectURL(blob) });
  link.click();
  // Some browsers read it only after the user has chosen a place.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
