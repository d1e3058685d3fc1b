// The parts table and the cut list.

import { element, isColour } from "./dom.js";

/** @import { Table } from "./types.js" */

/**
 * @param {Table} table
 * @returns {HTMLElement} A frame in which a wide table scrolls.
 */
export function tableOf({ title, columns }) {
  const table = element("table", {}, element("caption", {}, title));
  const headings = columns.map(([heading = ""]) => element("th", { scope: "col" }, heading));
  table.createTHead().append(element("tr", {}, ...headings));
  const body = table.createTBody();
  for (let row = 1; row < (columns[0]?.length ?? 0); row++) {
    body.append(element("tr", {}, ...columns.map((column) => fieldOf(column[row] ?? ""))));
  }
  return element("div", { className: "scrolls" }, table);
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function fieldOf(text) {
  if (!isColour(text)) return element("td", {}, text);
  const swatch = element("span", { className: "swatch" });
  swatch.style.background = text;
  return element("td", {}, swatch, text);
}
