/** A finished game's page: its review, and a link to share. */

import { root } from "../api.js";
import { copyText } from "../dom.js";
import { boot, field, find } from "./controls.js";
import { study } from "./study.js";

/** @type {{ name: string, mine: boolean, difficulty: string | null }[]} */
const seats = boot().seats;
const { game_id: id, game, start, moves } = boot();
const mine = seats.filter((seat) => seat.mine);

async function share() {
  find("#sharing").hidden = false;
  find("#shared").textContent = (await copyText(field("#link")))
    ? "Copied. Anyone with this link can see the game."
    : "Copy this link. Anyone who has it can see the game.";
}

// The others may be waiting there for a rematch.
const [, code] = location.hash.match(/^#(\w{6})$/) ?? [];
if (code) {
  Object.assign(find("#onward"), { href: `${root}/t/${code}`, textContent: "Back to the table" });
}

find("#share").onclick = share;
study({
  id,
  game,
  start,
  lines: [{ moves }],
  title: document.title,
  seat: seats.indexOf(mine[0]) + 1 || 1,
  names: seats.map((seat) => (seat.mine && mine.length === 1 ? "You" : seat.name)),
  difficulty: seats.find((seat) => seat.difficulty)?.difficulty ?? undefined,
});
