/** Sitting down to play from a position. */

import { root } from "../api.js";
import { recall, remember } from "../memory.js";
import { ask, messageOf } from "./coach.js";
import { fillChoices, find } from "./controls.js";

/** @import { Game } from "../board/game.js" */

const DIFFICULTIES = ["Easy", "Medium", "Hard", "Master"];

/** Makes a table with the player in one seat and bots in the rest, and goes to it.
 * @param {Game} game @param {string} position @param {number} seat @param {string} difficulty */
export async function playFrom(game, position, seat, difficulty) {
  const seats = Array(game.read(position).players)
    .fill(difficulty)
    .fill("me", seat - 1, seat);
  await ask("/api/players", {});
  const { code } = await ask("/api/tables", { game: game.name, seats, position });
  location.assign(`${root}/t/${code}`);
}

/** Asks for a side and a difficulty first. @param {Game} game @param {string} position */
export function offerPlay(game, position) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#play-on"));
  const start = game.read(position);
  const colours = game.words.colours.slice(0, start.players);
  let { seat } = start;
  let chosen = recall("play-on", 1);
  fillChoices(
    find("#side"),
    colours.map((colour) => [colour]),
    seat - 1,
    (index) => {
      seat = index + 1;
    },
  );
  fillChoices(
    find("#difficulty"),
    DIFFICULTIES.map((name) => [name]),
    chosen,
    (index) => {
      chosen = index;
    },
  );
  find(".problem", dialog).textContent = "";
  find("#sit-down").onclick = () => {
    remember("play-on", chosen);
    playFrom(game, position, seat, DIFFICULTIES[chosen].toLowerCase()).then(
      () => dialog.close(),
      (error) => {
        find(".problem", dialog).textContent = messageOf(error);
      },
    );
  };
  dialog.showModal();
}
