// Keeping the question in the tab: in its address, for sharing, and in its history, for a reload.

import { fromAddress, toAddress } from "./address.js";
import { byId, setText } from "./dom.js";
import { withOutline } from "./edits.js";

/** @import { Asking } from "./asking.js" */
/** @import { Question, Reading } from "./types.js" */

const SHARE = "To share this question, copy the address.";

const examples = [...byId("examples", HTMLElement).querySelectorAll("a")];

/**
 * The question that the tab has. With none, that is the first example. Throws on a broken link.
 * @param {Asking} asking
 * @returns {Question}
 */
export function recall(asking) {
  const hash = location.hash || (examples[0]?.hash ?? "");
  markExample(hash);
  setText("sharing", SHARE);
  return history.state ?? fromAddress(hash, asking.all);
}

/**
 * A link never stands for another question. It has a file's outline only if that is all that is
 * taken from the file, and otherwise the file's name.
 * @param {Question} question
 * @param {Reading | null} reading That of just this question.
 * @param {Asking} asking
 * @returns {void}
 */
export function remember(question, reading, asking) {
  const isOutline = reading?.isWhole && reading.rows.length > 0;
  const linked = asking.asked(isOutline ? withOutline(question, reading, asking.all) : question);
  const hash = toAddress(linked);
  try {
    history.replaceState(question, "", hash ?? "#");
  } catch {
    // A browser may refuse so large a file. A reload then asks for it, as the link does.
    history.replaceState(null, "", hash ?? "#");
  }
  markExample(hash);
  const withFile = `To share this question, copy the address and send ${linked.file?.name} with it.`;
  setText("sharing", !hash ? "This question is too large for a link." : linked.file ? withFile : SHARE);
}

/**
 * @param {string | null} hash
 * @returns {void}
 */
function markExample(hash) {
  for (const example of examples) example.ariaCurrent = example.hash === hash ? "true" : null;
}
