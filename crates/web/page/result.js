// The answer's card. All text goes in as `textContent`, since it may come from a file or a link.

import { byId, onClick } from "./dom.js";
import { save } from "./files.js";
import { Player } from "./player.js";

/** @import { Answer } from "./types.js" */

/** A search that ends sooner than this does not make the card flicker. */
const QUIET_MILLISECONDS = 200;

export class Result {
  #card = byId("result", HTMLElement);
  #player = new Player();
  /** @type {Answer | null} */
  #answer = null;
  /** @type {number | undefined} */
  #timer;

  constructor() {
    const svg = () => this.#answer?.sheet ?? this.#answer?.picture ?? "";
    onClick("save-svg", () => save("tilewright.svg", "image/svg+xml", svg()));
    onClick("save-json", () => save("tilewright.json", "application/json", this.#answer?.json ?? ""));
  }

  /** @returns {void} */
  showBusy() {
    this.#card.ariaBusy = "true";
    this.#timer ??= window.setTimeout(() => {
      this.#headline("busy", "Searching…");
      this.#list([]);
      byId("stop", HTMLElement).hidden = false;
      byId("saving", HTMLElement).hidden = true;
    }, QUIET_MILLISECONDS);
  }

  /**
   * @param {Answer} answer
   * @param {string} sharing What the address holds of its question.
   * @returns {void}
   */
  showAnswer(answer, sharing) {
    this.#headline(answer.status, answer.summary);
    byId("sharing", HTMLElement).textContent = sharing;
    this.#end(answer);
  }

  /**
   * @param {string} message
   * @returns {void}
   */
  showError(message) {
    this.#headline("error", message);
    this.#end(null);
  }

  /**
   * On a narrow screen the card lies under the form.
   * @returns {void}
   */
  bringIntoView() {
    const isBelow = this.#card.getBoundingClientRect().top > window.innerHeight / 2;
    if (isBelow) this.#card.scrollIntoView();
  }

  /**
   * @param {string} status
   * @param {string} text
   * @returns {void}
   */
  #headline(status, text) {
    const summary = byId("summary", HTMLElement);
    summary.dataset.status = status;
    summary.textContent = text;
  }

  /**
   * @param {string[]} notes
   * @returns {void}
   */
  #list(notes) {
    const items = notes.map((note) => Object.assign(document.createElement("li"), { textContent: note }));
    byId("notes", HTMLElement).replaceChildren(...items);
  }

  /**
   * @param {Answer | null} answer
   * @returns {void}
   */
  #end(answer) {
    window.clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#answer = answer;
    this.#list(answer?.notes ?? []);
    this.#player.show(answer);
    byId("stop", HTMLElement).hidden = true;
    byId("saving", HTMLElement).hidden = !answer;
    byId("save-svg", HTMLElement).hidden = !answer?.picture;
    this.#card.ariaBusy = "false";
  }
}
