// The answer's card. All text goes in as text, since it may come from a file or a link.

import { byId, element, messageOf, onClick, setText, showIf } from "./dom.js";
import { Headline } from "./headline.js";
import { Pager } from "./pager.js";
import { Picture } from "./picture.js";
import { tableOf } from "./tables.js";

/** @import { Saving, View } from "./types.js" */

export class Result {
  /** @type {(index: number) => void} */
  onTurn = () => {};
  /** @type {(saving: Saving) => Promise<void>} */
  onSave = async () => {};

  headline = new Headline();
  #pager = new Pager((index) => this.onTurn(index));
  #picture = new Picture();
  #digits = byId("digits", HTMLTextAreaElement);

  constructor() {
    onClick("copy", () => this.#copyDigits());
  }

  /**
   * What the card shows is out of date, so it can no longer be saved or turned.
   * @returns {void}
   */
  showOutdated() {
    this.#pager.pause();
    this.#picture.fit();
    byId("answer", HTMLElement).inert = true;
    this.headline.showBusy();
  }

  /**
   * @param {View} view
   * @returns {void}
   */
  show({ status, summary, digits, faults, notes, picture, tables, pager, savings }) {
    showIf("answer", true);
    byId("answer", HTMLElement).inert = false;
    showIf("count", digits);
    this.#digits.value = digits ?? "";
    setText("digit-count", `All ${digits?.length} digits`);
    setText("copy", "Copy the digits");
    list("faults", faults);
    this.#pager.show(pager);
    this.#picture.show(picture, pager?.noun === "step" ? pager.caption : summary);
    list("notes", notes);
    byId("savings", HTMLElement).replaceChildren(...savings.map((saving) => this.#buttonFor(saving)));
    setText("save-error", "");
    byId("tables", HTMLElement).replaceChildren(...tables.map(tableOf));
    this.headline.show(status, summary);
  }

  /**
   * @param {unknown} error
   * @returns {void}
   */
  showError(error) {
    this.#pager.pause();
    showIf("answer", false);
    this.headline.show("error", messageOf(error));
  }

  /**
   * @param {Saving} saving
   * @returns {HTMLElement}
   */
  #buttonFor(saving) {
    const className = saving.isMain ? "main" : "small";
    const button = element(
      "button",
      { type: "button", className, title: saving.about },
      `Save ${saving.title}`,
    );
    button.addEventListener("click", async () => {
      button.disabled = true;
      // The answer is still good for the other formats.
      await this.onSave(saving).catch((error) => setText("save-error", messageOf(error)));
      button.disabled = false;
    });
    return button;
  }

  /** @returns {Promise<void>} */
  async #copyDigits() {
    this.#digits.select();
    try {
      await navigator.clipboard.writeText(this.#digits.value);
      setText("copy", "Copied");
    } catch {
      // A page that is served without HTTPS has no clipboard.
      setText("copy", "Selected; copy them now");
    }
  }
}

/**
 * @param {string} id
 * @param {string[]} lines
 * @returns {void}
 */
function list(id, lines) {
  const items = document.createDocumentFragment();
  for (const line of lines) items.append(element("li", {}, line));
  byId(id, HTMLElement).replaceChildren(items);
}
