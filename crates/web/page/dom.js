// Small helpers for the document.

/**
 * The element with this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * @param {string} id
 * @param {() => void} action
 * @returns {void}
 */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * A new element. Text among its children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {unknown} isShown
 * @returns {void}
 */
export function showIf(id, isShown) {
  byId(id, HTMLElement).hidden = !isShown;
}

/**
 * @param {string} id
 * @param {string} text
 * @returns {void}
 */
export function setText(id, text) {
  const shown = byId(id, HTMLElement);
  // A screen reader would read it out again.
  if (shown.textContent !== text) shown.textContent = text;
}

/**
 * Setting the same text again would move the cursor.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} text
 * @returns {void}
 */
export function setValue(box, text) {
  if (box.value !== text) box.value = text;
}

/**
 * @param {string} value
 * @returns {boolean} Whether a value of the board is a colour.
 */
export function isColour(value) {
  return /^#[0-9a-f]{6}$/.test(value);
}
