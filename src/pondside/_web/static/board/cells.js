/** The cells as a keyboard and a screen reader meet them: one Tab stop, and a name for each. */

import { translation } from "./pieces.js";

/** @import { Game } from "./game.js" */
/** @import { Mark } from "./marks.js" */
/** @import { View } from "./view.js" */

export class Cells {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** The cell that holds the Tab stop. */
  current = "";
  /** Up and down keep to this column, although the rows are staggered. */
  #column = 0;

  /** @param {HTMLElement} board @param {Game} game @param {View} view @param {boolean} pressable */
  constructor(board, game, view, pressable) {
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
      element.style.transform = translation(view.at(cell));
      this.layer.append(element);
    }
    if (this.current) this.rest(this.current, hadFocus);
  }

  get hasFocus() {
    return this.layer.contains(document.activeElement);
  }

  /** @param {(cell: string) => string} name @param {string[]} occupied */
  label(name, occupied) {
    for (const [cell, element] of this.#elements) {
      element.classList.toggle("occupied", occupied.includes(cell));
      const label = element.role && name(cell);
      if (element.ariaLabel !== label) element.ariaLabel = label;
    }
  }

  /**
   * Shows the names of the cells that some words speak of. A bare number may be a count, so
   * where there are marks it names a square only if that square is marked.
   * @param {Mark[]} marks @param {string} words
   */
  point(marks, words) {
    const arrows = marks.flatMap((mark) => ("arrow" in mark ? [mark.arrow] : []));
    const marked = marks.flatMap((mark) => ("rings" in mark ? mark.rings : mark.arrow));
    const spoken = new Set(words.match(/[a-q]?\d+/g));
    for (const [cell, element] of this.#elements) {
      const doubtful = Number(cell) && marks.length && !marked.includes(cell);
      element.classList.toggle("named", spoken.has(cell) && !doubtful);
      const path = arrows.find((arrow) => arrow.includes(cell)) ?? [];
      const next = path[0] === cell ? path[1] : path.at(-2);
      const arrowOnRight = next && this.view.at(next).x > this.view.at(cell).x;
      element.classList.toggle("name-on-left", Boolean(arrowOnRight));
    }
  }

  /** Moves the Tab stop, and the focus if asked. @param {string} cell */
  rest(cell, focus = false) {
    this.#elements.get(this.current)?.setAttribute("tabindex", "-1");
    this.#elements.get(cell)?.setAttribute("tabindex", "0");
    this.current = cell;
    this.#column = this.view.at(cell).x;
    if (focus) this.#elements.get(cell)?.focus();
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
