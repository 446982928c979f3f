/** The buttons under the board, the More dialog behind them, and the board's letter keys. */

import { root } from "../api.js";
import { announce } from "../board/announcer.js";
import { changeSettings, settings } from "../board/settings.js";
import { byId, confirmed, enable, onPress, openDialog, reveal, setText } from "../dom.js";
import { act, leave, propose, sitAt, undoAlone } from "./actions.js";
import { canTeach, teach } from "./hint.js";
import { lookAt, step } from "./history.js";
import { askToGiveSeat } from "./hosting.js";
import { showInvitation } from "./invitation.js";
import { askForName } from "./name.js";
import { lastMoves, summary } from "./narrator.js";
import { does } from "./sentences.js";
import { board, typeMove } from "./stage.js";
import { boot, game, myNextSeat, nameOf, state, update, watchGame } from "./state.js";
import { hasOthers, isAmongFriends, mySeats } from "./table.js";

async function newGame() {
  const { table } = state;
  if (table?.status === "playing" && mySeats(table).length) {
    const question = "Nobody will win or lose.";
    if (table.moves.length && !(await confirmed("Stop this game?", question, "Stop it"))) return;
    if (state.table?.status === "playing") return leave();
  }
  sitAt(null);
}

/** Of several seats on this device, it is the next to move that resigns. */
async function resign() {
  const { table } = state;
  if (!table) return;
  const seat = myNextSeat(table);
  const name = nameOf(table, seat);
  const goesOn = table.seats.length > 2 && (hasOthers(table) || mySeats(table).length > 1);
  const title = name === "You" ? "Resign this game?" : `Resign for ${name}?`;
  const text = `${does(name, "lose", "loses")} the game${goesOn ? ", and a bot takes over the seat" : ""}.`;
  if (await confirmed(title, text, "Resign")) act({ type: "resign", seat });
}

function undo() {
  if (state.unconfirmed) update({ unconfirmed: "" });
  else if (state.table && hasOthers(state.table)) propose("undo");
  else undoAlone();
}

function openMore() {
  setText(byId("said"), "");
  openDialog("more-dialog");
}

watchGame((table) => {
  const seated = mySeats(table).length > 0;
  const playing = seated && table.status === "playing";
  const others = hasOthers(table);
  reveal({
    teach: table.hints,
    undo: seated,
    "new-game": !(playing && others),
    type: playing,
    "offer-draw": playing && others && boot.has_draws,
    resign: playing,
    invite: isAmongFriends(table),
    rename: seated && isAmongFriends(table),
    give: table.host && table.status === "playing" && table.watchers.length,
    download: table.moves.length,
  });
  enable({
    teach: canTeach(),
    undo: table.can_undo || state.pending || state.unconfirmed,
    "look-back": table.moves.length,
  });
  byId("download", HTMLAnchorElement).href = `${root}/_/games/${table.game_id}/pdn`;
});

// Before the item's own handler, so that what it opens or says is not behind this dialog.
byId("menu").addEventListener(
  "click",
  ({ target }) => {
    const item = target instanceof Element ? target.closest(".button") : null;
    if (item && item.ariaDisabled !== "true") byId("more-dialog", HTMLDialogElement).close();
  },
  { capture: true },
);

onPress({
  teach,
  undo,
  flip: () => board.flip(),
  "new-game": newGame,
  more: openMore,
  "look-back": () => lookAt(state.table?.moves.length ?? 0),
  type: typeMove,
  "offer-draw": () => propose("draw"),
  resign,
  invite() {
    if (state.table) showInvitation(byId("table-invitation"), state.table.code);
    openDialog("invite-dialog");
  },
  give() {
    const latest = state.table?.watchers.at(-1);
    if (latest) askToGiveSeat(latest);
  },
  rename: () => askForName(),
  "say-moves": () => setText(byId("said"), lastMoves().join(" ")),
  "say-position": () => setText(byId("said"), summary().join(" ")),
});

/** @type {Record<string, () => unknown>} */
const KEYS = {
  t: typeMove,
  l: () => announce(...lastMoves()),
  s: () => announce(...summary()),
  h: teach,
  "[": () => step(-1),
  "]": () => step(1),
};

byId("board").addEventListener("keydown", (event) => {
  const command = KEYS[event.key.toLowerCase()];
  if (!command || event.metaKey || event.ctrlKey !== event.altKey) return;
  event.preventDefault();
  command();
});

const form = byId("settings", HTMLFormElement);
setText(byId("names-label"), game.words.cellNames);
form.speed.value = settings.speed;
for (const name of /** @type {const} */ (["sound", "confirm", "names"])) {
  form[name].checked = settings[name];
}
form.addEventListener("change", ({ target }) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
  changeSettings({ [name]: type === "checkbox" ? checked : value });
});
