/** The numbered list of a studied game's moves. It is one Tab stop. */

import { make } from "../dom.js";
import { find } from "./controls.js";

/** @import { Position } from "../board/game.js" */

/** @type {Record<string, string>} */
const SIGNS = { good: "!", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Moves are numbered by the round. @param {Position} start @param {number} index */
export function roundOf({ seat, players }, index) {
  return Math.floor((seat - 1 + index) / players) + 1;
}

/**
 * @param {Position} start @param {string[]} moves
 * @param {{ mark: string | null }[]} reviewed
 * @param {(played: number) => void} onChoice
 */
export function listMoves(start, moves, reviewed, onChoice) {
  /** @type {HTMLElement[]} */
  const rounds = [];
  for (const [index, move] of moves.entries()) {
    const mark = reviewed[index]?.mark ?? "";
    const item = make("button", { className: mark }, mark ? `${move} ${SIGNS[mark]}` : move);
    const round = roundOf(start, index) - 1;
    item.onclick = () => onChoice(index + 1);
    if (mark) item.ariaLabel = `${item.textContent}, ${mark}`;
    rounds[round] ??= make("li", {});
    rounds[round].append(item);
  }
  find("#moves").replaceChildren(...rounds);
}

/** Shows where the reader is. @param {number} played */
export function markMove(played) {
  const sheet = find("#moves");
  const items = [...sheet.querySelectorAll("button")];
  const current = items[Math.max(0, played - 1)];
  for (const item of items) {
    item.ariaCurrent = played && item === current ? "step" : null;
    item.tabIndex = item === current ? 0 : -1;
  }
  if (!current) return;
  if (sheet.contains(document.activeElement)) current.focus();
  else sheet.scrollTop = current.offsetTop - sheet.clientHeight / 2;
}
