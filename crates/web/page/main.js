// Joins the parts: the address and the form each give a question, and the card shows its answer.

import { fromAddress, toAddress } from "./address.js";
import { byId, messageOf, onClick } from "./dom.js";
import { Form } from "./form.js";
import { Result } from "./result.js";
import { Solver } from "./solver.js";

/** @import { MenuItem, Outcome, Question } from "./types.js" */

const examples = [...byId("examples", HTMLElement).querySelectorAll("a")];
const result = new Result();

class Page {
  #solver;
  #form;
  /**
   * Only the answer to this is shown.
   * @type {Question | null}
   */
  #latest = null;
  /** Ends when the solver is free. */
  #queue = Promise.resolve();
  /** Whether to scroll to the next answer. */
  #isAwaited = false;

  /**
   * @param {Solver} solver
   * @param {MenuItem[]} menu
   */
  constructor(solver, menu) {
    this.#solver = solver;
    this.#form = new Form(
      menu,
      () => this.#followForm(),
      (error) => this.#refuse(error),
    );
    onClick("stop", () => solver.stop());
    byId("form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#isAwaited = true;
      this.#followForm();
    });
    window.addEventListener("hashchange", () => this.followAddress());
  }

  /**
   * With no question in the address, this takes the first example.
   * @returns {void}
   */
  followAddress() {
    this.#isAwaited = location.hash !== "";
    const hash = location.hash || (examples[0]?.hash ?? "");
    markExample(hash);
    try {
      const question = fromAddress(hash, this.#form.optionNames);
      this.#form.show(question);
      this.#ask(question);
    } catch (error) {
      this.#form.show(fromAddress("", []));
      this.#refuse(error);
    }
  }

  /** @returns {void} */
  #followForm() {
    const question = this.#form.read();
    setAddress(question);
    this.#ask(question);
  }

  /**
   * Stops any earlier question, and drops those that are still waiting.
   * @param {Question} question
   * @returns {void}
   */
  #ask(question) {
    this.#latest = question;
    this.#solver.stop();
    result.showBusy();
    if (this.#isAwaited) result.bringIntoView();
    this.#queue = this.#queue.then(async () => {
      if (question !== this.#latest) return;
      const outcome = await this.#solver.ask(question);
      if (question === this.#latest) this.#show(question, outcome);
    });
  }

  /**
   * @param {Question} question
   * @param {Outcome} outcome
   * @returns {void}
   */
  #show(question, outcome) {
    if (question.file) {
      this.#form.showFile(outcome.drawing);
      question = this.#form.read();
      setAddress(question);
    }
    if ("answer" in outcome) result.showAnswer(outcome.answer, sharing(question));
    else result.showError(outcome.error);
    if (this.#isAwaited) result.bringIntoView();
    this.#isAwaited = false;
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  #refuse(error) {
    this.#latest = null;
    this.#solver.stop();
    result.showError(messageOf(error));
    result.bringIntoView();
  }
}

/**
 * @param {Question} question
 * @returns {void}
 */
function setAddress(question) {
  const hash = toAddress(question) ?? "#";
  history.replaceState(null, "", hash);
  markExample(hash);
}

/**
 * @param {string} hash
 * @returns {void}
 */
function markExample(hash) {
  for (const example of examples) example.ariaCurrent = example.hash === hash ? "true" : null;
}

/**
 * @param {Question} question
 * @returns {string}
 */
function sharing(question) {
  if (!toAddress(question)) return "This question is too large for a link.";
  if (question.file) return "The address holds the file's outline, but not its values or its place in a map.";
  return "To share this question, copy the address.";
}

try {
  const solver = await Solver.load();
  new Page(solver, await solver.start()).followAddress();
} catch (error) {
  result.showError(messageOf(error));
}
