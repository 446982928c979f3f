/** A host's powers during a game: the clock, Teach me, and giving an empty seat to a watcher. */

import { byId, openDialog, reveal } from "../dom.js";
import { act } from "./actions.js";
import { nameOf, state, watchGame } from "./state.js";
import { seatsWhere } from "./table.js";

const clock = byId("host-clock", HTMLSelectElement);
const hints = byId("host-hints", HTMLInputElement);
const seat = byId("give-seat", HTMLSelectElement);
const watcher = byId("give-watcher", HTMLSelectElement);

export function askToGiveSeat() {
  const { table } = state;
  if (!table) return;
  const away = seatsWhere(table, ({ away }) => away);
  seat.replaceChildren(...away.map((number) => new Option(nameOf(table, number), String(number))));
  watcher.replaceChildren(...table.watchers.map(({ name, id }) => new Option(name, id)));
  openDialog("give-dialog");
}

let shown = "";

watchGame(({ host, online, turn_seconds, hints_allowed }) => {
  reveal({ hosting: host && online });
  // Only when the table's choices change, or a change on its way to the server would flick back.
  if (shown === `${turn_seconds} ${hints_allowed}`) return;
  shown = `${turn_seconds} ${hints_allowed}`;
  const seconds = String(turn_seconds ?? "");
  if (![...clock.options].some(({ value }) => value === seconds)) {
    clock.add(new Option(`${seconds} seconds`, seconds), 0);
  }
  clock.value = seconds;
  hints.checked = hints_allowed;
});

clock.onchange = () => act({ type: "clock", turn_seconds: Number(clock.value) || null });
hints.onchange = () => act({ type: "hints", allowed: hints.checked });
byId("give-form").onsubmit = () => {
  act({ type: "give", seat: Number(seat.value), watcher: watcher.value });
};
