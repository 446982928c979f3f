/** Turns touches, the mouse and keys into what a hand does. */

import { distance } from "./view.js";

/** @import { Cells } from "./cells.js" */
/** @import { Game, Point } from "./game.js" */
/** @import { Hand } from "./hand.js" */

/** How far a finger may wander, in cell widths, and still be tapping. */
const SLOP = 0.35;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Event} event */
const cellOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.cell : undefined);

/** @param {HTMLElement} board @param {Game} game @param {Hand} hand */
export function followPointer(board, game, hand) {
  /** @type {{ id: number, from: Point, holds: boolean, drags: boolean } | undefined} */
  let press;
  let clickIsOurs = false;

  /** @param {PointerEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { x, y, width, height } = board.getBoundingClientRect();
    const scale = game.width / width;
    return { x: (clientX - x - width / 2) * scale, y: (clientY - y - height / 2) * scale };
  }

  function cancel() {
    if (press?.drags) hand.letGo();
    press = undefined;
  }

  board.addEventListener("pointerdown", (event) => {
    // A second finger is a pinch. A pointer of no size is a screen reader's, which clicks next.
    if (!event.isPrimary || event.button || !event.width) return cancel();
    const from = pointOf(event);
    clickIsOurs = true;
    press = { id: event.pointerId, from, holds: hand.press(from), drags: false };
    if (press.holds) board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (press?.id !== event.pointerId || !press.holds) return hand.hover(point);
    press.drags ||= distance(press.from, point) > SLOP;
    if (press.drags) hand.drag(point);
  });
  board.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { from, drags } = press;
    press = undefined;
    if (drags) hand.drop(pointOf(event));
    else hand.tap(from);
  });
  board.addEventListener("pointercancel", cancel);
  board.addEventListener("pointerleave", () => hand.preview(undefined));
  board.addEventListener("contextmenu", (event) => press && event.preventDefault());
  board.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell && !(clickIsOurs && event.detail)) hand.choose(cell);
    clickIsOurs = false;
  });
}

/** @param {Cells} cells @param {Hand} hand */
export function followKeys(cells, hand) {
  cells.layer.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (cell && cell !== cells.current) cells.rest(cell);
    hand.preview(cell);
  });
  cells.layer.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ARROWS) cells.step(...ARROWS[key]);
    else if (key === "Enter" || key === " ") event.repeat || hand.choose(cells.current);
    else if (key === "Escape") hand.putDown();
    else if (key.toLowerCase() === "n") cells.cycle(hand.options, event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  });
}
