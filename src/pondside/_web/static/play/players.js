/** Who is playing: each seat's face, name, colour and score, and whose turn it is. */

import { takenBy } from "../board/game.js";
import { pieceIcon } from "../board/pieces.js";
import { byId, fill, make, setText } from "../dom.js";
import { friend, setMood } from "../friends.js";
import { board } from "./stage.js";
import { game, nameOf, seatToMove, state, watchGame } from "./state.js";

/** @import { Mood } from "../friends.js" */
/** @import { Seat, Table } from "./table.js" */

const list = byId("players");

/** @param {Table} table @param {number} number @returns {Mood} */
function moodOf(table, number) {
  const { winner } = table.outcome ?? {};
  if (table.outcome)
    return !winner || state.finishing ? "calm" : winner === number ? "cheering" : "sulking";
  const last = board.plays.at(-1);
  const takes = last && takenBy(game, last.path).length > 0;
  if (last?.before.seat === number && (takes || last.path.length > 3)) return "cheering";
  if (takes) return "sulking";
  return seatToMove(table) === number ? "thinking" : "calm";
}

/** @param {Seat} seat @param {boolean} brief */
function roleOf({ away, difficulty }, brief) {
  if (away) return "Away";
  return difficulty
    ? `${difficulty[0].toUpperCase()}${difficulty.slice(1)}${brief ? "" : " bot"}`
    : "";
}

/** @param {Table} table @param {Seat} seat @param {number} number */
function chip(table, seat, number) {
  const name = nameOf(table, number);
  const colour = game.words.colours[number - 1];
  const role = roleOf(seat, table.seats.length > 3);
  const detail = role || (name === colour ? "" : colour);
  const unseen = [game.words.scoreMeans, role && colour].filter(Boolean).join(", ");
  const face = make("span", { className: "face" }, pieceIcon(game, { seat: number }));
  if (seat.character) face.prepend(friend(seat.character));
  const box = make(
    "div",
    { className: seat.away ? "chip away" : "chip" },
    face,
    make("span", { className: "name" }, name),
    " ",
    make("b", { className: "score" }),
    make("span", { className: "visually-hidden" }, ` ${unseen}. `),
    make("span", { className: "detail" }, detail),
  );
  return make("li", {}, box);
}

watchGame((table) => {
  const seats = table.seats.map(({ score, place, ...rest }) => rest);
  fill(list, seats, () => table.seats.map((seat, index) => chip(table, seat, index + 1)));
  list.dataset.players = String(seats.length);
  for (const [index, item] of [...list.children].entries()) {
    const [score, face] = [item.querySelector(".score"), item.querySelector(".friend")];
    item.ariaCurrent = String(table.status === "playing" && seatToMove(table) === index + 1);
    if (score) setText(score, game.words.score(table.seats[index].score));
    if (face) setMood(face, moodOf(table, index + 1));
  }
});
