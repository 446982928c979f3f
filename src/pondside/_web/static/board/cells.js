/** The cells as a keyboard and a screen reader meet them: one Tab stop, and a name for each. */

import { cellsIn } from "./game.js";

/** @import { Game, Position } from "./game.js" */
/** @import { Mark } from "./marks.js" */
/** @import { View } from "./view.js" */

export class Cells {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** The cell that holds the Tab stop. */
  current = "";
  /** Up and down keep to this column, although the rows are staggered. */
  #column = 0;
  /** @type {{ position: Position, notes: Map<string, string> } | undefined} */
  #labelled;
  /** @type {string[]} */
  #lit = [];

  /** @param {HTMLElement} board @param {Game} game @param {View} view @param {boolean} pressable */
  constructor(board, game, view, pressable) {
    this.game = game;
    this.view = view;
    this.layer = board.appendChild(document.createElement("div"));
    this.layer.className = "cells";
    for (const cell of game.cells.keys()) {
      const element = document.createElement("div");
      element.dataset.name = cell;
      if (pressable) {
        Object.assign(element, { role: "button", tabIndex: -1 });
        element.dataset.cell = cell;
      }
      this.#elements.set(cell, element);
    }
  }

  /** Lays the cells out, and orders them as the screen reads. @param {View} view */
  arrange(view) {
    const hadFocus = this.hasFocus;
    const order = (/** @type {string} */ cell) => view.at(cell).y * 100 + view.at(cell).x;
    this.view = view;
    for (const [cell, element] of [...this.#elements].sort(([a], [b]) => order(a) - order(b))) {
      const { x, y } = view.at(cell);
      element.style.margin = `${200 * y}% 0 0 ${200 * x}%`;
      this.layer.append(element);
    }
    if (this.current) this.rest(this.current, hadFocus);
  }

  get hasFocus() {
    return this.layer.contains(document.activeElement);
  }

  /** Lights the landings, each in its own way. @param {Map<string, string>} looks */
  light(looks) {
    for (const cell of this.#lit) this.#elements.get(cell)?.removeAttribute("data-landing");
    for (const [cell, look] of looks) this.#elements.get(cell)?.setAttribute("data-landing", look);
    this.#lit = [...looks.keys()];
  }

  /** Names the cells for a screen reader: only those that have changed.
   * @param {Position} position @param {Map<string, string>} notes */
  label(position, notes) {
    const before = this.#labelled;
    this.#labelled = { position, notes };
    for (const [cell, element] of this.#elements) {
      const [piece, note] = [position.pieces.get(cell), notes.get(cell)];
      const same = before?.position.pieces.get(cell) === piece && before?.notes.get(cell) === note;
      if (same && before?.position.players === position.players) continue;
      const name = [cell, this.game.words.cell(position, cell), note].filter(Boolean).join(", ");
      element.classList.toggle("occupied", Boolean(piece));
      if (element.dataset.cell) element.ariaLabel = name;
    }
  }

  /**
   * Shows the names of the cells that some words speak of. A bare number may be a count, so
   * where there are marks it names a square only if that square is marked.
   * @param {Mark[]} marks @param {string} words @param {boolean} mayCount
   */
  point(marks, words, mayCount) {
    const arrows = marks.flatMap((mark) => ("arrow" in mark ? [mark.arrow] : []));
    const marked = marks.flatMap((mark) => ("rings" in mark ? mark.rings : mark.arrow));
    const spoken = new Set(cellsIn(words));
    for (const [cell, element] of this.#elements) {
      const doubtful = mayCount && Number(cell) && marks.length && !marked.includes(cell);
      element.classList.toggle("named", spoken.has(cell) && !doubtful);
      const path = arrows.find((arrow) => arrow.includes(cell)) ?? [];
      const next = path[0] === cell ? path[1] : path.at(-2);
      const arrowIsBelow = next && this.view.at(next).y > this.view.at(cell).y;
      element.classList.toggle("name-above", Boolean(arrowIsBelow));
    }
  }

  /** Moves the Tab stop, and the focus if asked. @param {string} cell */
  rest(cell, focus = false) {
    const [left, reached] = [this.#elements.get(this.current), this.#elements.get(cell)];
    this.current = cell;
    this.#column = this.view.at(cell).x;
    if (left !== reached) {
      left?.setAttribute("tabindex", "-1");
      reached?.setAttribute("tabindex", "0");
    }
    if (focus) reached?.focus();
  }

  /** Moves the focus a cell sideways or a row up or down. @param {number} right @param {number} down */
  step(right, down) {
    const from = this.view.at(this.current);
    const column = right ? from.x + right : this.#column;
    const [next] = [...this.view.points]
      .filter(([, { x, y }]) => Math.round(y - from.y) === down && (x - from.x) * right >= 0)
      .filter(([cell]) => cell !== this.current)
      .sort(([, a], [, b]) => Math.abs(a.x - column) - Math.abs(b.x - column) || a.x - b.x);
    if (!next) return;
    this.rest(next[0], true);
    if (down) this.#column = column;
  }

  /** Moves the focus to the next of some cells. @param {string[]} cells @param {1 | -1} way */
  cycle(cells, way) {
    const index = cells.indexOf(this.current);
    const next = cells.at(index < 0 ? Math.min(way, 0) : (index + way) % cells.length);
    if (next) this.rest(next, true);
  }
}
