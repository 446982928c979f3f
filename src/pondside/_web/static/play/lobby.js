/** Before an online game starts: friends gathering at a table, or the wait for a quick match. */

import { announce } from "../board/announcer.js";
import { pieceIcon } from "../board/pieces.js";
import { byId, fill, make, onPress, reveal, setText } from "../dom.js";
import { act, leave, TRYING_AGAIN } from "./actions.js";
import { showInvitation } from "./invitation.js";
import { askForName } from "./name.js";
import { game, state, update, watch } from "./state.js";
import { hasOthers, mySeats, seatsWhere } from "./table.js";

/** @import { Seat, Table } from "./table.js" */

const PATIENCE_MS = 20_000;
const SEARCHING = "You will be matched with the next player who asks for a game.";
const BOT_OFFER = "Nobody has come yet. You can play Hops, who is a bot, or keep waiting.";

const held = byId("held", HTMLSelectElement);

/** @param {Table} table @param {Seat} seat @param {number} number */
function seatLine(table, { kind, name, mine, difficulty }, number) {
  const said = {
    open: "Empty seat",
    bot: `${name} (${difficulty} bot)`,
    person: mine ? `${name} (you)` : name,
  };
  const line = make(
    "li",
    { className: kind },
    pieceIcon(game, { seat: number }),
    make("span", { className: "visually-hidden" }, `${game.words.colours[number - 1]}: `),
    make("span", { className: "name" }, said[kind]),
  );
  const action = (/** @type {string} */ text, /** @type {Partial<HTMLButtonElement>} */ does) =>
    line.append(make("button", { className: "button quiet", ...does }, text));
  if (number === mySeats(table)[0]) {
    action("Change my name", { onclick: () => askForName() });
  } else if (table.host && kind !== "open" && !mine) {
    const onclick = () => act({ type: "free", seat: number });
    action("Remove", { ariaLabel: `Remove ${name}`, onclick });
  }
  return line;
}

/** @param {Table} table */
function drawGathering(table) {
  const mine = mySeats(table).length;
  const room = mine + seatsWhere(table, ({ kind }) => kind === "open").length;
  const inside = mine > 0 || table.host;
  // Someone who took every seat would be playing alone.
  const most = Math.min(room, table.seats.length - 1);
  const wanted = mine || Math.min(Number(held.value) || 1, most);
  const guest = mine ? "You're in!" : `You're invited to ${game.title}`;
  setText(byId("lobby-title"), table.host ? "Invite your friends" : guest);
  fill(byId("lobby-seats"), [table.seats, table.host], () =>
    table.seats.map((seat, index) => seatLine(table, seat, index + 1)),
  );
  const counts = Array.from({ length: most }, (_, index) => String(index + 1));
  if (fill(held, [most, mine], () => counts.map((count) => new Option(count))))
    held.value = String(wanted);
  if (inside) showInvitation(byId("lobby-invitation"), table.code);
  byId("join").className = table.host ? "button" : "button primary large";
  reveal({
    "lobby-invitation": inside,
    "held-row": most > 1 && (mine || !table.host),
    "lobby-wait": mine && !table.can_start,
    join: !mine,
    "start-row": table.can_start && hasOthers(table),
  });
}

/** The quick match being waited for, and the one that has been offered a bot. */
let searching = "";
let offered = "";

/** @param {Table} table */
function drawSearch({ code }) {
  setText(byId("lobby-title"), "Looking for an opponent…");
  setText(byId("searching-text"), offered === code ? BOT_OFFER : SEARCHING);
  reveal({ "take-bot": offered === code });
  if (searching === code) return;
  searching = code;
  setTimeout(() => {
    if (state.table?.code !== code || state.table.status !== "waiting") return;
    offered = code;
    announce(BOT_OFFER);
    update({});
  }, PATIENCE_MS);
}

watch(() => {
  const { table, note, reachable } = state;
  if (table?.status !== "waiting") return;
  const seated = mySeats(table).length > 0;
  reveal({
    searching: table.quick,
    gathering: !table.quick,
    leave: seated || table.host,
  });
  setText(byId("leave"), table.quick ? "Cancel" : "Leave");
  setText(byId("lobby-problem"), reachable ? note : TRYING_AGAIN);
  if (table.quick) drawSearch(table);
  else drawGathering(table);
});

const join = () => act({ type: "join", seats: Number(held.value) || 1 });

held.onchange = () => state.table && mySeats(state.table).length && join();
onPress({
  join,
  "start-now": () => act({ type: "start", difficulty: byId("fill", HTMLSelectElement).value }),
  "take-bot": () => act({ type: "start", difficulty: "medium" }),
  leave,
});
