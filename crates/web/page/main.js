// Joins the parts. There is one question: edits replace it, the form shows it, and the card its answer.

import { Asking } from "./asking.js";
import { byId, onClick, setText } from "./dom.js";
import { blank, withFile } from "./edits.js";
import { bytesOf, chooseFile, save } from "./files.js";
import { Form } from "./form.js";
import { recall, remember } from "./location.js";
import { Result } from "./result.js";
import { Solver } from "./solver.js";
import { Undo } from "./undo.js";

/** @import { Edit, Editing, Question, Reading, Saving, View } from "./types.js" */

/** Typing or dragging is solved once it has paused for this long. */
const PAUSE_MILLISECONDS = 400;

const result = new Result();

/** @implements {Editing} */
class Page {
  #solver;
  #asking;
  #form;
  #undo = new Undo(blank("domino"));
  /**
   * The latest, which may be of another board.
   * @type {Reading | null}
   */
  #reading = null;
  /** Aborts all that is being done for the present question. */
  #work = new AbortController();
  /** Only the view that was last asked for is shown. */
  #viewsAskedFor = 0;
  /**
   * Set while the question waits for a pause.
   * @type {number | undefined}
   */
  #timer;

  /**
   * @param {Solver} solver
   * @param {Asking} asking
   */
  constructor(solver, asking) {
    this.#solver = solver;
    this.#asking = asking;
    this.#form = new Form(asking, this);
    solver.onProgress = (partDone) => result.headline.showProgress(partDone);
    result.onTurn = (index) => this.#showView((signal) => solver.call(signal, "turn", index));
    result.onSave = (saving) => this.#save(saving);
    onClick("stop", () => solver.stop());
    onClick("open-board", () => {
      this.#open(async (name, bytes) => (question) => withFile(question, { name, bytes }, asking.all));
    });
    onClick("undo", () => this.#travel(() => this.#undo.undo()));
    onClick("redo", () => this.#travel(() => this.#undo.redo()));
    onClick("shuffle", () => result.headline.await());
    byId("form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#undo.finish();
      this.#solve();
      result.headline.await();
    });
    document.addEventListener("keydown", (event) => undoByKey(event));
    window.addEventListener("hashchange", () => this.#followLink());
    this.#followLink();
    // There is nothing before the first question to go back to.
    this.#undo = new Undo(this.#undo.present);
    this.#showForm();
  }

  /** @type {Editing["try"]} */
  try(edit, name) {
    const before = this.#undo.try(edit);
    const lost = this.#asking.lost(before, this.#undo.present, name);
    setText("notice", lost.length > 0 ? `Cleared: ${lost.join(", ")}. You can undo that.` : "");
    this.#showForm();
    this.#drop();
    this.#timer = window.setTimeout(() => this.#solve(), PAUSE_MILLISECONDS);
  }

  /** @type {Editing["finish"]} */
  finish() {
    this.#undo.finish();
    if (this.#timer !== undefined) this.#solve();
  }

  /** @type {Editing["make"]} */
  make(edit, name) {
    this.#undo.finish();
    this.try(edit, name);
    this.finish();
  }

  /** @type {Editing["openText"]} */
  openText(editFor, option) {
    this.#open(async (name, bytes) => editFor(await this.#solver.call(null, "textOf", name, bytes)), option);
  }

  /**
   * @param {(name: string, bytes: Uint8Array) => Promise<Edit>} editFor
   * @param {string} [option] The one that the file is for.
   * @returns {void}
   */
  #open(editFor, option) {
    chooseFile(async (file) => {
      this.#drop();
      try {
        this.make(await editFor(file.name, await bytesOf(file)), option);
      } catch (error) {
        this.#refuse(error);
      }
    });
  }

  /** @returns {void} */
  #followLink() {
    try {
      const question = recall(this.#asking);
      this.#undo.finish();
      this.#undo.try(({ ownPieces }) => ({ ...question, ownPieces: question.ownPieces || ownPieces }));
      this.#undo.finish();
    } catch (error) {
      this.#refuse(error);
      return;
    }
    this.#showAnew();
    this.#solve({ isInAddress: true });
    if (location.hash) result.headline.await();
  }

  /**
   * @param {() => void} move Goes to an earlier or a later question.
   * @returns {void}
   */
  #travel(move) {
    move();
    this.#showAnew();
    this.#solve();
  }

  /** @returns {void} */
  #showAnew() {
    setText("notice", "");
    this.#showForm();
    this.#form.unfold();
  }

  /** @returns {void} */
  #showForm() {
    const [question, reading] = [this.#undo.present, this.#reading];
    const isOfThisBoard = reading && isSameBoard(reading.question, this.#asking.asked(question));
    this.#form.show(question, isOfThisBoard ? reading : null);
    byId("undo", HTMLButtonElement).disabled = !this.#undo.canUndo;
    byId("redo", HTMLButtonElement).disabled = !this.#undo.canRedo;
  }

  /**
   * Stops the work on a question that is no longer the one in the form.
   * @returns {void}
   */
  #drop() {
    window.clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#abortWork();
    result.showOutdated();
  }

  /** @returns {void} */
  #abortWork() {
    this.#work.abort();
    this.#work = new AbortController();
  }

  /**
   * @param {{ isInAddress: boolean }} [how] A link that is followed stays as it was written.
   * @returns {void}
   */
  #solve({ isInAddress } = { isInAddress: false }) {
    const question = this.#undo.present;
    const asked = this.#asking.asked(question);
    this.#drop();
    if (!isInAddress) remember(question, null, this.#asking);
    this.#showView(async (signal) => {
      if (asked.file && !asked.file.bytes) {
        throw new Error(
          `this question is about ${asked.file.name}, which a link cannot hold; open it to go on`,
        );
      }
      const reading = await this.#solver.call(signal, "read", asked);
      this.#reading = reading && { ...reading, question: asked };
      if (reading) this.#showForm();
      if (asked.file) remember(question, this.#reading, this.#asking);
      return this.#solver.call(signal, "solve");
    });
  }

  /**
   * @param {(signal: AbortSignal) => Promise<View>} getView
   * @returns {Promise<void>}
   */
  async #showView(getView) {
    const [{ signal }, number] = [this.#work, ++this.#viewsAskedFor];
    result.headline.showBusy();
    try {
      const view = await getView(signal);
      if (number === this.#viewsAskedFor) result.show(view);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /**
   * The file is named after the board's, if there is one.
   * @param {Saving} saving
   * @returns {Promise<void>}
   */
  async #save({ format, ending }) {
    const { file } = this.#asking.asked(this.#undo.present);
    const stem = file?.name.replace(/\.[^.]*$/, "") || "tilewright";
    save(stem + ending, await this.#solver.call(null, "save", format));
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  #fail(error) {
    this.#abortWork();
    result.showError(error);
  }

  /**
   * For a link or a file that cannot be taken at all. The question stays as it was.
   * @param {unknown} error
   * @returns {void}
   */
  #refuse(error) {
    this.#drop();
    result.headline.await();
    result.showError(error);
  }
}

/**
 * @param {Question} one
 * @param {Question} other
 * @returns {boolean} Whether both have one file, or else one size.
 */
function isSameBoard(one, other) {
  return one.file === other.file && (one.file !== null || one.size === other.size);
}

/**
 * Ctrl-Z, and with Shift redo. In a box of text, the browser undoes the typing.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function undoByKey(event) {
  const isInText = event.target instanceof Element && event.target.matches("textarea, input:not([type])");
  if (event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey) || isInText) return;
  event.preventDefault();
  byId(event.shiftKey ? "redo" : "undo", HTMLButtonElement).click();
}

try {
  const solver = await Solver.load();
  new Page(solver, new Asking(await solver.call(null, "controls")));
} catch (error) {
  result.showError(error);
}
