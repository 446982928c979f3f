/** The end of a game: who won and why, the places, the player's record, and another game. */

import { refusalIn, root } from "../api.js";
import { pieceIcon } from "../board/pieces.js";
import { playSound } from "../board/sound.js";
import { byId, fill, make, onPress, reveal, setText } from "../dom.js";
import { friend } from "../friends.js";
import { openTable, propose, refreshMe } from "./actions.js";
import { hasAgreed, ordinal, sayReason, sayWinner } from "./sentences.js";
import { board } from "./stage.js";
import { boot, game, nameOf, state, watch, watchGame } from "./state.js";
import { mySeats } from "./table.js";

/** @import { Table } from "./table.js" */

const PLACING = "Places go by distance from home.";

/** @param {Table} table */
function places(table) {
  return table.seats
    .map(({ place, score }, index) => ({ place, score, seat: index + 1 }))
    .sort((a, b) => Number(a.place) - Number(b.place))
    .map(({ place, score, seat }) =>
      make(
        "li",
        {},
        make("b", {}, ordinal(place)),
        " ",
        pieceIcon(game, { seat }),
        make("span", { className: "name" }, nameOf(table, seat)),
        ` ${game.words.score(score)}`,
      ),
    );
}

/** The winner if it is a bot; otherwise Hops, who is glad for whoever won here. @param {Table} table */
function face(table) {
  const winner = table.seats[(table.outcome?.winner ?? 0) - 1];
  if (!winner) return friend("hops");
  const lost =
    table.seats.length === 2 && mySeats(table).length && !winner.mine && !winner.character;
  return friend(winner.character ?? "hops", lost ? "sulking" : "cheering");
}

/** @param {Table} table */
function celebrate(table) {
  const winner = table.outcome?.winner;
  const glad = winner && (table.seats[winner - 1].mine || !mySeats(table).length);
  playSound(glad ? "win" : "end");
  if (winner) board.celebrate(winner);
}

/** The game last seen in play, and the one last seen over. */
let playing = "";
let over = "";

watchGame((table) => {
  if (state.finishing) return;
  const overNow = table.status === "over" ? table.game_id : "";
  if (overNow !== over && state.me) refreshMe().catch(refusalIn);
  if (overNow === playing && overNow) celebrate(table);
  over = overNow;
  playing = overNow ? "" : table.game_id;
  if (!overNow) return;

  const dropped = table.outcome?.reason === "abandoned";
  const seated = table.seats.some(({ mine, was_mine }) => mine || was_mine);
  // A standing offer has buttons of its own, for all but someone who resigned.
  const offer = table.offers.at(-1);
  const asked = offer?.type === "rematch" && (mySeats(table).length || hasAgreed(table, offer));
  const ranked = table.seats.length > 2 && !dropped;
  setText(byId("result-title"), sayWinner(table));
  setText(byId("result-reason"), `${sayReason(table)}${ranked ? ` ${PLACING}` : ""}`);
  setText(byId("again"), table.online ? "Rematch" : "Play again");
  fill(byId("result-face"), [table.game_id, table.outcome], () => [face(table)]);
  fill(byId("places"), table.seats, () => (ranked ? places(table) : []));
  const wayBack = table.online ? `#${table.code}` : "";
  byId("review", HTMLAnchorElement).href = `${root}/g/${table.game_id}${wayBack}`;
  byId("result").classList.toggle("counts", table.counts && seated);
  reveal({
    places: ranked,
    again: seated && !asked && !(dropped && table.online),
    review: table.moves.length && !dropped,
  });
});

/** @type {unknown} */
let recorded;

watch(() => {
  const record = state.me?.records[game.name];
  if (!record || record === recorded) return;
  recorded = record;
  for (const name of /** @type {const} */ (["level", "wins", "losses"])) {
    for (const figure of document.querySelectorAll(`[data-record="${name}"]`)) {
      setText(figure, String(record[name]));
    }
  }
  for (const bar of document.querySelectorAll(".record progress")) {
    Object.assign(bar, { max: record.points_needed, value: record.points });
  }
});

onPress({
  again() {
    const { table } = state;
    if (!table) return;
    if (table.online) return propose("rematch");
    // Not a rematch, which would move everyone round a seat.
    const seats = table.seats.map((seat) => (seat.mine || seat.was_mine ? "me" : seat.difficulty));
    const setUp = table.start !== boot.openings[seats.length];
    return openTable("/api/tables", { seats, ...(setUp && { position: table.start }) });
  },
});
