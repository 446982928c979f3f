/** The numbered list of moves, and stepping back and forth through it. */

import { announce } from "../board/announcer.js";
import { afterFrame } from "../board/frame.js";
import { byId, enable, fill, make, onPress, reveal } from "../dom.js";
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
  const said = play && board.describe(play, nameOf(table, play.before.seat));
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

/** @typedef {{ text: string, seat: number, length: number }} Turn */

/** @param {Turn} turn */
function entry({ text, seat, length }) {
  const element = make("span", {}, `${text} `);
  if (length > 0) Object.assign(element.dataset, { seat, length });
  return element;
}

/** A line for each round. Only those that have changed are drawn again. @param {Table} table */
function drawRounds(table) {
  const players = table.seats.length;
  const skipped = Array.from({ length: game.read(table.start).seat - 1 }, () => "…");
  const unsaved = state.overdue ? [`${state.pending} (pending)`] : [];
  const turns = [...skipped, ...table.moves, ...unsaved].map((text, index) => ({
    text,
    seat: (index % players) + 1,
    length: index + 1 - skipped.length,
  }));
  const rounds = Math.ceil(turns.length / players);
  while (list.children.length > rounds) list.lastElementChild?.remove();
  while (list.children.length < rounds) list.append(make("li", {}));
  for (const [round, line] of [...list.children].entries()) {
    const own = turns.slice(round * players, (round + 1) * players);
    fill(line, own, () => own.map(entry));
  }
}

function scrollToCurrent() {
  const current = list.querySelector("[aria-current]");
  const top = current instanceof HTMLElement ? current.offsetTop + current.offsetHeight / 2 : 0;
  list.scrollTop = top - list.clientHeight / 2;
}

let drawn = "";

watchGame((table) => {
  const length = state.lookingAt ?? table.moves.length;
  enable({ first: length > 0, earlier: length > 0, later: length < table.moves.length });
  const showing = [table.game_id, table.turn, state.overdue, state.lookingAt].join();
  if (showing === drawn) return;
  drawn = showing;
  drawRounds(table);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.querySelector(`[data-length="${length}"]`)?.setAttribute("aria-current", "step");
  afterFrame().then(scrollToCurrent);
});

// A phone that is turned shows the list for the first time.
new ResizeObserver(scrollToCurrent).observe(list);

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
