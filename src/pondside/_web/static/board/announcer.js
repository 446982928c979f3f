/** Speaks to a screen reader. Lines are added to a log, so each is read whole and in order. */

import { afterFrame } from "./frame.js";

const LINES_KEPT = 40;

/** @param {Element} host */
function logOf(host) {
  const existing = host.querySelector(":scope > .announcer");
  if (existing) return existing;
  const log = document.createElement("div");
  Object.assign(log, { className: "announcer", role: "log", ariaLive: "polite" });
  return host.appendChild(log);
}

/** An open dialog silences the page behind it, so each needs a log of its own. */
function currentLog() {
  return logOf(document.querySelector("dialog[open]") ?? document.body);
}

/** What a dialog has hidden counts as new when it closes, and would all be read out again. */
function keepOneLog() {
  const current = currentLog();
  for (const log of document.querySelectorAll(".announcer")) {
    if (log !== current) log.replaceChildren();
  }
}

// A live region must be there before its first line is.
keepOneLog();
addEventListener("focusin", keepOneLog);

/** @type {(string | (() => string))[]} */
const unsaid = [];

/** The lines wait for the next frame, and so can the work of wording one.
 * @param {typeof unsaid} lines */
export async function announce(...lines) {
  unsaid.push(...lines.filter(Boolean));
  await afterFrame();
  // As one line, because lines that come together are read in any order.
  const said = unsaid.splice(0).map((line) => (typeof line === "string" ? line : line()));
  if (!said.length) return;
  const log = currentLog();
  log.append(Object.assign(document.createElement("p"), { textContent: said.join(" ") }));
  while (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
