/** The play screen. Its parts draw in the order that they are imported, the board first. */

import { board } from "./stage.js";
import "./setup.js";
import "./lobby.js";
import "./players.js";
import "./status.js";
import "./clock.js";
import "./result.js";
import "./tools.js";
import { byId } from "../dom.js";
import { sitAt } from "./actions.js";
import { narrate } from "./narrator.js";
import { boot, state, watch } from "./state.js";

const screen = byId("play");

function phase() {
  const { table, finishing, lookingAt } = state;
  if (!table) return "setup";
  if (table.status === "waiting") return "lobby";
  return finishing || lookingAt !== null ? "playing" : table.status;
}

/** @type {Element | undefined} */
let focused;
let inPlay = false;

/** When what had the focus goes away, the focus goes to whatever matters now.
 * @param {boolean} newPhase @param {boolean} justEnded */
function rescueFocus(newPhase, justEnded) {
  const active = document.activeElement;
  const lost =
    focused &&
    (!focused.isConnected ||
      focused.closest("[hidden], [inert]") ||
      (newPhase && !focused.getClientRects().length) ||
      (justEnded && focused.closest("#board, #tools")));
  if (!lost || (active !== focused && active !== document.body)) return;
  if (state.lookingAt !== null) byId("earlier").focus();
  else if (phase() === "playing") board.focus();
  else byId(`${phase() === "over" ? "result" : phase()}-title`).focus({ preventScroll: true });
}

screen.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element) focused = target;
});

watch(() => {
  const newPhase = screen.dataset.phase !== phase();
  if (newPhase) {
    if (screen.dataset.phase === "setup" || screen.dataset.phase === "lobby") scrollTo(0, 0);
    screen.dataset.phase = phase();
    document.body.classList.toggle("in-game", ["playing", "over"].includes(phase()));
  }
  // A screen reader drops what it was saying when the focus moves, so the news comes after.
  rescueFocus(newPhase, inPlay && phase() === "over");
  inPlay = state.finishing || state.table?.status === "playing";
  if (!state.finishing) narrate();
});

// A press on the backdrop lands on the dialog itself, outside its box.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
    if (target !== dialog) return;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) dialog.close();
  });
}

// Drawing the board is a task of its own, so that loading never holds up a first tap for long.
setTimeout(() => sitAt(boot.table));
