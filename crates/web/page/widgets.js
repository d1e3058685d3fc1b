// The elements for one option, made from its entry in the engine's table.

import { tidyCell } from "./board.js";
import { element, setValue } from "./dom.js";
import { withOption } from "./edits.js";

/** @import { Control, Edit, Editing, Question, Reading } from "./types.js" */

/**
 * @typedef {object} Widget
 * @property {HTMLElement[]} parts
 * @property {(values: string[], question: Question, reading: Reading | null) => void} show
 */

/** What the pieces start as when the user turns to their own. */
const OWN_PIECES = "tetrominoes:T,L";

/**
 * @param {Control} control
 * @param {Editing} editing
 * @returns {Widget}
 */
export function widgetFor(control, editing) {
  // Only the file knows the choices of these two.
  if (control.name === "level") return menu(control, editing, levels);
  if (control.name === "layer") return layers(control, editing);
  if (control.input === "choice") return menu(control, editing, () => control.choices);
  if (control.input === "switch") return checkbox(control, editing);
  if (control.input === "pieces") return pieces(control, editing);
  if (control.input === "grid") return grid(control, editing);
  return textBox(control, editing);
}

/**
 * Fills a menu, and chooses `value`. One that a link has made up is shown too, since it is what is asked.
 * @param {HTMLSelectElement} select
 * @param {[string, string][]} choices Each is a value and its text.
 * @param {string} value
 * @returns {void}
 */
export function offer(select, choices, value) {
  /** @type {[string, string][]} */
  const all = choices.some(([own]) => own === value) ? choices : [...choices, [value, value]];
  const shown = [...select.options].map((option) => [option.value, option.textContent]);
  // New options would close the menu under the user's hand.
  if (JSON.stringify(shown) !== JSON.stringify(all)) {
    select.replaceChildren(...all.map(([own, text]) => new Option(text, own)));
  }
  select.value = value;
}

/**
 * @param {string} name
 * @param {string[]} values
 * @returns {Edit}
 */
function setting(name, values) {
  return (question) => withOption(question, name, values);
}

/**
 * @param {string} id
 * @param {string} text
 * @returns {HTMLElement}
 */
function labelOf(id, text) {
  return element("label", { htmlFor: id }, text);
}

/**
 * @param {Control} control
 * @param {Editing} editing
 * @returns {Widget}
 */
function checkbox({ name, label }, editing) {
  const box = element("input", { type: "checkbox", id: name, name });
  box.addEventListener("change", () => editing.make(setting(name, box.checked ? ["true"] : []), name));
  return {
    parts: [element("label", { className: "switch" }, box, label)],
    show: (values) => (box.checked = values[0] === "true"),
  };
}

/**
 * @param {Control} control
 * @param {Editing} editing
 * @param {(question: Question, reading: Reading | null) => [string, string][]} choicesFor
 *     Each has a line about it. The first is the default, which is left out of a question.
 * @returns {Widget}
 */
function menu({ name, label }, editing, choicesFor) {
  const select = element("select", { id: name, name });
  select.addEventListener("change", () => {
    editing.make(setting(name, select.selectedIndex > 0 ? [select.value] : []), name);
  });
  return {
    parts: [labelOf(name, label), select],
    show(values, question, reading) {
      const choices = choicesFor(question, reading);
      offer(select, choices.map(described), values[0] ?? choices[0]?.[0] ?? "");
    },
  };
}

/**
 * @param {[string, string]} choice
 * @returns {[string, string]}
 */
function described([name, about]) {
  // What `auto` takes depends on the other controls, and the answer names it.
  return [name, [name, name === "auto" ? "" : about].filter(Boolean).join(" – ")];
}

/**
 * @param {Question} question
 * @param {Reading | null} reading
 * @returns {[string, string][]}
 */
function levels(question, reading) {
  /** @type {[string, string][]} */
  const choices = (reading?.levels ?? []).map((name) => [name, ""]);
  if (question.problem === "rectangles") choices.push(["all", "every level"]);
  return [["", "Choose one"], ...choices];
}

/**
 * @param {Control} control
 * @param {Editing} editing
 * @returns {Widget}
 */
function layers({ name, label }, editing) {
  const legend = element("legend", {}, label);
  const group = element("fieldset", { id: name }, legend);
  const boxes = () => [...group.querySelectorAll("input")];
  group.addEventListener("change", () => {
    const ticked = boxes().flatMap((box) => (box.checked ? box.value : []));
    editing.make(setting(name, ticked), name);
  });
  const line = (/** @type {string} */ value) =>
    element("label", { className: "switch" }, element("input", { type: "checkbox", value }), value);
  return {
    parts: [group],
    show(values, _, reading) {
      const names = [...new Set([...(reading?.layers ?? []), ...values])];
      const shown = boxes().map((box) => box.value);
      if (JSON.stringify(shown) !== JSON.stringify(names)) group.replaceChildren(legend, ...names.map(line));
      for (const box of boxes()) box.checked = values.includes(box.value);
    },
  };
}

/**
 * A line of text, or a box with a line for each value.
 * @param {Control} control
 * @param {Editing} editing
 * @returns {Widget}
 */
function textBox({ name, label, placeholder, input, isRepeatable }, editing) {
  const hasLines = isRepeatable && input !== "cell";
  const box = hasLines ? element("textarea", { rows: 1 }) : element("input", { autocapitalize: "off" });
  Object.assign(box, { id: name, name, placeholder, spellcheck: false });
  if (input === "number") box.inputMode = "decimal";
  const typed = () => {
    if (!isRepeatable) return box.value === "" ? [] : [box.value];
    const items = hasLines ? box.value.split("\n") : cellsIn(box.value);
    return items.map((item) => item.trim()).filter(Boolean);
  };
  box.addEventListener("input", () => editing.try(setting(name, typed()), name));
  return {
    parts: [labelOf(name, label), box],
    show(values) {
      // What the user has typed stays as it is, with its spaces.
      if (typed().join("\n") !== values.join("\n")) box.value = values.join(hasLines ? "\n" : " ");
    },
  };
}

/**
 * @param {string} text Such as `0,0 7,7`, or `(0, 0), (7, 7)` as messages write cells.
 * @returns {string[]}
 */
function cellsIn(text) {
  return text
    .replace(/\s*,\s*(?=\d)/g, ",")
    .split(/\)\s*,?|[(;\s]/)
    .map(tidyCell);
}

/**
 * A box for the text of a file, which can be typed, pasted or opened.
 * @param {string} name
 * @param {string} button
 * @param {(text: string) => Edit} editFor
 * @param {Editing} editing
 * @returns {[HTMLTextAreaElement, HTMLButtonElement]}
 */
function fileBox(name, button, editFor, editing) {
  const box = element("textarea", { id: name, name, rows: 5, wrap: "off", autocapitalize: "off" });
  box.spellcheck = false;
  box.addEventListener("input", () => editing.try(editFor(box.value), name));
  return [box, element("button", { type: "button", onclick: () => editing.openText(editFor, name) }, button)];
}

/**
 * @param {Control} control
 * @param {Editing} editing
 * @returns {Widget}
 */
function grid({ name, label }, editing) {
  const [box, open] = fileBox(name, "Open a grid", (text) => setting(name, text ? [text] : []), editing);
  return {
    parts: [element("div", { className: "row" }, labelOf(name, label), open), box],
    show: ([text = ""]) => setValue(box, text),
  };
}

/**
 * A menu of the built-in sets, and a box for the user's own pieces.
 * @param {Control} control
 * @param {Editing} editing
 * @returns {Widget}
 */
function pieces({ name, label, choices }, editing) {
  const isSet = (/** @type {string} */ text) => choices.some(([set]) => set === text);
  /** @type {(text: string) => Edit} */
  const own = (text) => (question) => withOption({ ...question, ownPieces: text }, name, [text]);
  /** @type {(set: string) => Edit} */
  const builtIn = (set) => (question) => {
    const [text = set] = question.options.get(name) ?? [];
    const kept = isSet(text) ? question.ownPieces : text;
    return withOption({ ...question, ownPieces: isSet(kept) ? "" : kept }, name, [set]);
  };

  const select = element("select", { id: "set" });
  select.addEventListener("change", () => {
    editing.make(select.value ? builtIn(select.value) : (it) => own(it.ownPieces || OWN_PIECES)(it), name);
  });
  const [box, open] = fileBox(name, "Open pieces", own, editing);
  const help = "Your pieces: a drawing of letters, CSV or TOML; or some of a set, as in tetrominoes:T,L";
  const ownPart = element("div", {}, labelOf(name, help), box);
  const sets = element("div", { className: "wide" }, labelOf("set", label), select);
  return {
    parts: [element("div", { className: "row" }, sets, open), ownPart],
    show([text = ""], { ownPieces }) {
      // The name of a set may be typed on the way to some of its pieces.
      const isOwn = !isSet(text) || text === ownPieces;
      offer(select, [...choices.map(described), ["", "your own"]], isOwn ? "" : text);
      ownPart.hidden = !isOwn;
      if (isOwn) setValue(box, text);
    },
  };
}
