// The answer's picture, in a frame in which it can be zoomed and moved.

import { byId, onClick, showIf } from "./dom.js";

const ZOOM_STEP = 1.6;

/** Zooming in ends at this many times the picture's own size. */
const LARGEST = 3;

export class Picture {
  #frame = byId("frame", HTMLElement);
  #image = byId("picture", HTMLImageElement);
  /** At 0, all of it fits in the frame. */
  #level = 0;

  constructor() {
    onClick("zoom-in", () => this.#zoom(this.#level + 1));
    onClick("zoom-out", () => this.#zoom(this.#level - 1));
    onClick("zoom-fit", () => this.fit());
    this.#image.addEventListener("load", () => {
      this.#frame.style.setProperty("--aspect", String(this.#image.naturalWidth / this.#image.naturalHeight));
      this.#zoom(this.#level);
    });
    // A finger scrolls the frame anyway.
    this.#image.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType === "mouse" && buttons === 1) this.#frame.scrollBy(-movementX, -movementY);
    });
  }

  /**
   * @param {string | null} svg
   * @param {string} description
   * @returns {void}
   */
  show(svg, description) {
    showIf("figure", svg);
    this.#image.alt = description;
    // As an image, an SVG can run no script and load nothing, whatever names are in it.
    if (svg) this.#image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  }

  /** @returns {void} */
  fit() {
    this.#zoom(0);
  }

  /**
   * What is in the middle of the frame stays there.
   * @param {number} level
   * @returns {void}
   */
  #zoom(level) {
    const frame = this.#frame;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.#level = level;
    frame.style.setProperty("--zoom", String(ZOOM_STEP ** level));
    frame.classList.toggle("zoomed", level > 0);
    frame.scrollLeft = across * frame.scrollWidth - frame.clientWidth / 2;
    frame.scrollTop = down * frame.scrollHeight - frame.clientHeight / 2;
    byId("zoom-in", HTMLButtonElement).disabled = this.#image.width >= LARGEST * this.#image.naturalWidth;
    byId("zoom-out", HTMLButtonElement).disabled = level === 0;
    byId("zoom-fit", HTMLButtonElement).disabled = level === 0;
  }
}
