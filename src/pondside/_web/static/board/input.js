/** Turns touches, the mouse and keys into what a hand does. */

import { announce } from "./announcer.js";
import { distance } from "./view.js";

/** @import { Cells } from "./cells.js" */
/** @import { Game, Point } from "./game.js" */
/** @import { Hand } from "./hand.js" */

/** How far a finger may wander, in cell widths, and still be tapping. */
const SLOP = 0.35;
/** A click this soon after a pointer comes up is the same tap. */
const ECHO_MS = 1000;

const KEYS = "Arrows move. Enter picks up and drops. N goes to the next piece or landing.";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Event} event */
const cellOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.cell : undefined);

// A browser may ring a cell that a script focuses, which after a tap would point at the wrong piece.
for (const type of ["pointerdown", "keydown"]) {
  const note = () => document.documentElement.classList.toggle("by-pointer", type !== "keydown");
  addEventListener(type, note, { capture: true });
}

/** @param {HTMLElement} board @param {Game} game @param {Hand} hand */
export function followPointer(board, game, hand) {
  /** @type {{ id: number, from: Point, holds: boolean, drags: boolean } | undefined} */
  let press;
  let releasedAt = -Infinity;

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
    const from = pointOf(event);
    // A pointer of no size, or from nowhere, is a screen reader's: its click will name the cell.
    const unreal = !event.width || Math.abs(from.y) > game.height / 2;
    // A second finger is a pinch.
    if (!event.isPrimary || event.button || unreal) return cancel();
    press = { id: event.pointerId, from, holds: hand.press(from), drags: false };
    // A touch is captured already.
    if (press.holds && event.pointerType !== "touch") board.setPointerCapture(event.pointerId);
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
    releasedAt = event.timeStamp;
    press = undefined;
    if (drags) hand.drop(pointOf(event));
    else hand.tap(from);
  });
  // The mouse events that imitate a touch would only move the focus, at the cost of another frame.
  board.addEventListener("touchend", (event) => {
    if (event.cancelable && event.timeStamp - releasedAt < ECHO_MS) event.preventDefault();
  });
  board.addEventListener("pointercancel", cancel);
  board.addEventListener("mouseleave", () => hand.preview(undefined));
  board.addEventListener("contextmenu", (event) => press && event.preventDefault());
  board.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell && event.timeStamp - releasedAt > ECHO_MS) hand.choose(cell);
    releasedAt = -Infinity;
  });
}

/** @param {Cells} cells @param {Hand} hand */
export function followKeys(cells, hand, moreKeys = "") {
  // Said, because not every screen reader reads a description.
  cells.layer.addEventListener("focusin", () => announce(KEYS, moreKeys), { once: true });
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
