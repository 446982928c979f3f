/** The numbered list of moves, and stepping back and forth through it. */

import { announce } from "../board/announcer.js";
import { describePlay } from "../board/words.js";
import { byId, enable, fill, make, onPress, reveal } from "./dom.js";
import { board } from "./stage.js";
import { game, nameOf, state, update, watch, watchGame } from "./state.js";

/** @import { Table } from "./table.js" */

const list = byId("moves");

/** Shows the position after so many moves. @param {number} length */
export function lookAt(length) {
  const { table } = state;
  if (!table) return;
  const lookingAt = Math.max(0, Math.min(length, table.moves.length));
  update({ lookingAt, line: [], unconfirmed: "" });
  const play = board.plays.at(-1);
  const said = play && describePlay(game, board.scene.view, play, nameOf(table, play.before.seat));
  announce(said ? `Move ${lookingAt}. ${said}` : "The start of the game.");
}

/** Stepping on from the last move returns to the game. @param {1 | -1} way */
export function step(way) {
  const length = state.table?.moves.length ?? 0;
  const next = (state.lookingAt ?? length) + way;
  if (next <= length) lookAt(next);
  else if (state.lookingAt !== null) returnToGame();
}

function returnToGame() {
  update({ lookingAt: null });
  announce("Back to the game.");
}

/** A line for each round. @param {Table} table @param {string[]} moves */
function rounds(table, moves) {
  const players = table.seats.length;
  const skipped = Array.from({ length: game.read(table.start).seat - 1 }, () =>
    make("span", {}, "…"),
  );
  const turns = moves.map((move, index) => {
    const turn = make("span", {}, index < table.moves.length ? move : `${move} (pending)`);
    turn.dataset.length = String(index + 1);
    return turn;
  });
  const all = [...skipped, ...turns];
  return Array.from({ length: Math.ceil(all.length / players) }, (_, round) =>
    make(
      "li",
      {},
      ...all.slice(round * players, (round + 1) * players).flatMap((turn) => [turn, " "]),
    ),
  );
}

let drawn = "";

watchGame((table) => {
  const unsaved = state.overdue ? [state.pending] : [];
  const moves = [...table.moves, ...unsaved];
  const length = state.lookingAt ?? moves.length;
  enable({ first: length > 0, earlier: length > 0, later: length < table.moves.length });
  const rebuilt = fill(list, [table.start, table.moves, unsaved], () => rounds(table, moves));
  if (!rebuilt && drawn === String(state.lookingAt)) return;
  drawn = String(state.lookingAt);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = list.querySelector(`[data-length="${length}"]`);
  current?.setAttribute("aria-current", "step");
  requestAnimationFrame(() => {
    const top = current instanceof HTMLElement ? current.offsetTop + current.offsetHeight / 2 : 0;
    list.scrollTop = top - list.clientHeight / 2;
  });
});

watch(() => {
  const looking = state.lookingAt !== null;
  reveal({ tools: !looking, steps: looking });
  byId("play").classList.toggle("looking", looking);
});

onPress({
  first: () => lookAt(0),
  earlier: () => step(-1),
  later: () => step(1),
  return: returnToGame,
});
list.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.length) lookAt(Number(target.dataset.length));
});
for (const element of [list, byId("steps")]) {
  element.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft") step(-1);
    if (key === "ArrowRight") step(1);
    if (key === "Escape" && state.lookingAt !== null) returnToGame();
  });
}
