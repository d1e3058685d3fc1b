// The form shows a question, and turns what the user does into edits. It holds no part of one itself.

import { LONGEST_DRAWN, drawingOf, hasOwnGaps, holesOf } from "./board.js";
import { byId, element, onClick, setText, setValue, showIf } from "./dom.js";
import { Editor } from "./editor.js";
import * as edits from "./edits.js";
import { offer, widgetFor } from "./widgets.js";

/** @import { Asking } from "./asking.js" */
/** @import { Control, Drawing, Editing, Question, Reading } from "./types.js" */
/** @import { Widget } from "./widgets.js" */

/** New seeds are below this, so that they are easy to type again. */
const SEEDS = 1_000_000;

export class Form {
  #form = byId("form", HTMLFormElement);
  #problem = byId("problem", HTMLSelectElement);
  #size = byId("size", HTMLInputElement);
  /** @type {[string, string][]} */
  #problems = [...this.#problem.options].map((option) => [option.value, option.text]);
  #asking;
  #editing;
  #editor;
  /**
   * The controls of this problem are in place.
   * @type {string | null}
   */
  #builtFor = null;
  /** @type {Map<Control, { box: HTMLElement, widget: Widget }>} */
  #widgets = new Map();
  /** @type {Reading | null} */
  #reading = null;

  /**
   * @param {Asking} asking
   * @param {Editing} editing
   */
  constructor(asking, editing) {
    this.#asking = asking;
    this.#editing = editing;
    this.#editor = new Editor(editing);
    const { all } = asking;
    this.#problem.addEventListener("change", () => {
      editing.make((question) => edits.withProblem(question, this.#problem.value));
    });
    this.#size.addEventListener("input", () => {
      editing.try((question) => edits.withSize(question, this.#size.value, all));
    });
    this.#form.addEventListener("focusout", () => editing.finish());
    // Gaps may be typed freely, but a tromino board that is left with none gets its hole back.
    this.#form.addEventListener("change", ({ target }) => {
      const isEmptied = target instanceof HTMLInputElement && target.name === "hole" && !target.value.trim();
      if (isEmptied) editing.make((question) => edits.withTrominoHole(question, []));
    });
    onClick("close-file", () => editing.make((question) => edits.withoutFile(question, all)));
    onClick("outline", () => {
      editing.make((question) =>
        this.#reading ? edits.withOutline(question, this.#reading, all) : question,
      );
    });
    onClick("fill", () => editing.make((it) => edits.withoutGaps(it, this.#reading, all), "hole"));
    onClick("shuffle", () => editing.make((it) => edits.withOption(it, "seed", [newSeed()]), "seed"));
    onClick("reset", () => editing.make(({ problem }) => edits.withProblem(edits.blank(problem), problem)));
    this.#form.inert = false;
  }

  /**
   * @param {Question} question
   * @param {Reading | null} reading That of its file or diamond, once the engine has read it.
   * @returns {void}
   */
  show(question, reading) {
    this.#reading = reading;
    const asked = this.#asking.asked(question);
    offer(this.#problem, this.#problems, asked.problem);
    if (this.#builtFor !== asked.problem) this.#build(asked.problem);
    this.#showOptions(asked);
    this.#showBoard(asked);
    const aside = this.#asking.lost(question, asked);
    setText("aside", aside.length > 0 ? `Kept, but not used for this question: ${aside.join(", ")}.` : "");
  }

  /**
   * Unfolds the parts in which something is set.
   * @returns {void}
   */
  unfold() {
    for (const part of this.#form.querySelectorAll("details")) {
      part.open = part.querySelector(".is-set") !== null;
    }
  }

  /**
   * The page's markup gives the common controls a place. All others go under a fold, with their help.
   * @param {string} problem
   * @returns {void}
   */
  #build(problem) {
    for (const { box } of this.#widgets.values()) box.remove();
    this.#widgets.clear();
    for (const control of this.#asking.controlsOf(problem)) {
      const widget = widgetFor(control, this.#editing);
      const help = element("p", { className: "quiet help" }, control.about);
      const box = element("div", { className: "control" }, ...widget.parts, help);
      const fold = byId(control.needsFile ? "more-reading" : "more", HTMLElement);
      (this.#form.querySelector(`[data-control="${control.name}"]`) ?? fold).append(box);
      this.#widgets.set(control, { box, widget });
    }
    this.#builtFor = problem;
  }

  /**
   * @param {Question} asked
   * @returns {void}
   */
  #showOptions(asked) {
    const applicable = this.#asking.applicable(asked);
    for (const [control, { box, widget }] of this.#widgets) {
      const values = asked.options.get(control.name);
      // Until a file is read, it is not known which options suit it. One that is set is always shown.
      const suits = !control.needsFile || this.#reading?.unsuited.includes(control.name) === false;
      box.hidden = !values && !(applicable.includes(control) && suits);
      box.classList.toggle("is-set", values !== undefined);
      widget.show(values ?? [], asked, this.#reading);
    }
    // A fold that is closed still names what is set in it.
    for (const fold of this.#form.querySelectorAll("details")) {
      const inside = [...this.#widgets].filter(([, { box }]) => fold.contains(box) && box.matches(".is-set"));
      fold.querySelector("summary span")?.replaceChildren(inside.map(([{ label }]) => label).join("; "));
    }
  }

  /**
   * @param {Question} asked
   * @returns {void}
   */
  #showBoard(asked) {
    const { problem, size, file } = asked;
    const [reading, takesGaps] = [this.#reading, this.#asking.takes(problem, "hole")];
    setValue(this.#size, file ? "" : size);
    this.#size.placeholder = file ? `${reading?.size ?? ""} from the file` : "";
    showIf("open-board", takesGaps);
    showIf("file", file);
    setText("file-name", file?.name ?? "");

    const drawing = takesGaps ? drawingOf(asked, reading) : null;
    const hasFixedGaps = reading !== null && hasOwnGaps(reading);
    this.#editor.show(drawing);
    showIf("draws-label", drawing);
    showIf("outline", drawing && hasFixedGaps);
    const hasSpareHoles = holesOf(asked).length > (edits.needsHole(asked) ? 1 : 0);
    byId("fill", HTMLButtonElement).disabled = !hasFixedGaps && !hasSpareHoles;
    setText("hint", takesGaps ? hint(asked, drawing, hasFixedGaps) : "Squares fill the whole rectangle.");
  }
}

/** @returns {string} */
function newSeed() {
  return String(Math.floor(Math.random() * SEEDS));
}

/**
 * @param {Question} asked
 * @param {Drawing | null} drawing
 * @param {boolean} hasFixedGaps Whether a file or a diamond has gaps of its own.
 * @returns {string}
 */
function hint({ problem, size, file, isDrawn, options }, drawing, hasFixedGaps) {
  const isMarking = problem === "verify" && !file;
  if (isMarking && size.trim() === "") return "With no size, the tiling brings its own board.";
  const sentences = [];
  if (!drawing) sentences.push(`Boards of up to ${LONGEST_DRAWN} a side are drawn here.`);
  else if (problem === "tromino") sentences.push("Click to move the hole, or use the arrow keys and Space.");
  else sentences.push("Click or drag to make gaps or fill them, or use the arrow keys and Space.");
  if (drawing && hasFixedGaps) sentences.push("To fill the board's own gaps, keep only its outline.");
  if (options.has("pieces") && !file) {
    const lengths = "A floor's size is in the unit of its pieces, such as 4550x6020 for pavers of 900x600.";
    sentences.push(isDrawn ? "The size of a drawn board counts cells, not lengths." : lengths);
  }
  if (isMarking) sentences.push("The tiling must cover this board, unless you clear the size.");
  return sentences.join(" ");
}
