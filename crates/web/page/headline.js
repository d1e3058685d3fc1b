// The answer's line, the progress of long work, and keeping both in sight.

import { byId, onClick, setText, showIf } from "./dom.js";

/** Work that ends sooner than this does not make the card flicker. */
const QUIET_MILLISECONDS = 250;

/** After this long, the user is taken to be waiting for the answer. */
const LONG_MILLISECONDS = 1500;

export class Headline {
  #card = byId("result", HTMLElement);
  #progress = byId("progress", HTMLProgressElement);
  /** @type {number | undefined} */
  #timer;
  #busySince = 0;
  /** Whether to scroll to the next answer. */
  #isAwaited = false;

  constructor() {
    // While the form is in sight and the line is not, a bar at the foot of the screen repeats the line.
    const [form, summary, inSight] = [byId("form", HTMLElement), byId("summary", HTMLElement), new Map()];
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) inSight.set(target, isIntersecting);
      showIf("peek", inSight.get(form) && !inSight.get(summary));
    });
    observer.observe(form);
    observer.observe(summary);
    onClick("peek", () => this.#card.scrollIntoView());
  }

  /**
   * Scrolls to the card now, and again when its answer is there.
   * @returns {void}
   */
  await() {
    this.#isAwaited = true;
    this.#bringIntoView();
  }

  /** @returns {void} */
  showBusy() {
    this.#card.ariaBusy = "true";
    this.#busySince = performance.now();
    this.showProgress(undefined);
    this.#timer ??= window.setInterval(() => {
      const elapsed = `${Math.floor((performance.now() - this.#busySince) / 1000)} s`;
      this.#say("busy", "Searching…");
      setText("elapsed", elapsed);
      setText("peek", `Searching… ${elapsed}`);
    }, QUIET_MILLISECONDS);
  }

  /**
   * @param {number | undefined} partDone From 0 to 1, if that is known.
   * @returns {void}
   */
  showProgress(partDone) {
    if (partDone === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = partDone;
  }

  /**
   * Call this when the rest of the card is in place.
   * @param {string} status
   * @param {string} text
   * @returns {void}
   */
  show(status, text) {
    const tookLong = this.#timer !== undefined && performance.now() - this.#busySince > LONG_MILLISECONDS;
    window.clearInterval(this.#timer);
    this.#timer = undefined;
    this.#say(status, text);
    this.#card.ariaBusy = "false";
    const isTyping = document.activeElement?.matches("form :is(textarea, input:not([type]))");
    if (this.#isAwaited || (tookLong && !isTyping)) this.#bringIntoView();
    this.#isAwaited = false;
  }

  /**
   * @param {string} status
   * @param {string} text
   * @returns {void}
   */
  #say(status, text) {
    for (const id of ["summary", "peek"]) {
      byId(id, HTMLElement).dataset.status = status;
      setText(id, text);
    }
    showIf("working", status === "busy");
  }

  /** @returns {void} */
  #bringIntoView() {
    const { top } = this.#card.getBoundingClientRect();
    if (top < -1 || top > window.innerHeight / 2) this.#card.scrollIntoView();
  }
}
