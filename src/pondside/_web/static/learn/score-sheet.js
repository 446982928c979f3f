/** A studied game's numbered moves, with their comments and variations. It is one Tab stop. */

import { make } from "../dom.js";
import { find } from "./controls.js";

/** @import { Position } from "../board/game.js" */
/** @import { Line } from "./lines.js" */

/** @type {Record<string, string>} */
const SIGNS = { good: "!", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Moves are numbered by the round. @param {Position} start @param {number} index */
export function roundOf({ seat, players }, index) {
  return Math.floor((seat - 1 + index) / players) + 1;
}

/** @param {string | undefined} text */
function comment(text) {
  return text ? [make("p", { className: "comment" }, text)] : [];
}

export class ScoreSheet {
  /** What a review made of the main line's moves. @type {{ mark: string | null }[]} */
  reviewed = [];
  /** @type {Map<Line, HTMLElement[]>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #current;

  /** @param {Position} start @param {Line} main
   * @param {(line: Line, played: number) => void} onChoice */
  constructor(start, main, onChoice) {
    this.start = start;
    this.main = main;
    this.onChoice = onChoice;
    this.draw();
  }

  draw() {
    const { main, start } = this;
    const rounds = [make("li", {})];
    this.#buttons.clear();
    for (const index of main.moves.keys()) {
      const round = roundOf(start, index) - 1;
      rounds[round] ??= make("li", {});
      rounds[round].append(...this.#entry(main, index));
    }
    rounds.at(-1)?.append(...this.#variations(main, main.end));
    find("#moves").replaceChildren(...rounds);
    find("#preface").textContent = main.comments[0] ?? "";
    find("#move-list").hidden = !this.#buttons.size;
  }

  /** Shows where the reader is. @param {Line} line @param {number} played */
  mark(line, played) {
    const sheet = find("#moves");
    const current = this.#buttons.get(line)?.[played - 1] ?? sheet.querySelector("button");
    if (this.#current) Object.assign(this.#current, { ariaCurrent: null, tabIndex: -1 });
    if (!current) return;
    this.#current = Object.assign(current, { ariaCurrent: played ? "step" : null, tabIndex: 0 });
    if (sheet.contains(document.activeElement)) current.focus();
    else sheet.scrollTop = current.offsetTop - sheet.clientHeight / 2;
  }

  /** A move, what is said of it, and what could have been played instead.
   * @param {Line} line @param {number} index @returns {HTMLElement[]} */
  #entry(line, index) {
    const mark = (line.parent ? null : this.reviewed[index]?.mark) ?? "";
    const sign = line.signs[index + 1] ?? SIGNS[mark];
    const text = [this.#number(line, index), line.nextMove(index), sign].filter(Boolean).join(" ");
    const onclick = () => this.onChoice(line, index + 1);
    const button = make("button", { className: mark, tabIndex: -1, onclick }, text);
    const buttons = this.#buttons.get(line) ?? [];
    if (mark) button.ariaLabel = `${text}, ${mark}`;
    buttons[index] = button;
    this.#buttons.set(line, buttons);
    return [button, ...comment(line.comments[index + 1]), ...this.#variations(line, index)];
  }

  /** The list itself numbers the main line. @param {Line} line @param {number} index */
  #number(line, index) {
    const { seat, players } = this.start;
    const opensRound = (seat - 1 + index) % players === 0;
    if (!line.parent) return "";
    if (opensRound) return `${roundOf(this.start, index)}.`;
    return index === line.after ? `${roundOf(this.start, index)}…` : "";
  }

  /** @param {Line} parent @param {number} played @returns {HTMLElement[]} */
  #variations(parent, played) {
    const lines = parent.variations.filter(({ after }) => after === played);
    return lines.map((line) =>
      make(
        "div",
        { className: "variation", role: "group", ariaLabel: line.tried ? "Your try" : "Variation" },
        ...comment(line.tried ? "Your try:" : line.comments[line.after]),
        ...line.moves.flatMap((_, index) => this.#entry(line, line.after + index)),
        ...this.#variations(line, line.end),
      ),
    );
  }
}
