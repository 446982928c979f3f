/** A host's powers: the clock, Teach me, and giving a seat to a watcher. */

import { byId, openDialog, reveal, setText } from "../dom.js";
import { act } from "./actions.js";
import { game, nameOf, state, watch } from "./state.js";
import { seatsWhere } from "./table.js";

const clocks = ["lobby-clock", "host-clock"].map((id) => byId(id, HTMLSelectElement));
const hints = byId("host-hints", HTMLInputElement);
const seat = byId("give-seat", HTMLSelectElement);

/** No seat is chosen for the host, unless it has the watcher's name.
 * @param {{ id: string, name: string }} watcher */
export function askToGiveSeat({ id, name }) {
  const { table } = state;
  if (!table) return;
  const options = seatsWhere(table, ({ mine, resigned }) => !mine && !resigned).map((number) => {
    const { kind, away, name: owner } = table.seats[number - 1];
    const facts = [game.words.colours[number - 1], away && "away", kind === "bot" && "a bot"];
    const label = `${nameOf(table, number)} (${facts.filter(Boolean).join(", ")})`;
    return new Option(label, String(number), false, owner.toLowerCase() === name.toLowerCase());
  });
  seat.replaceChildren(new Option("Choose…", ""), ...options);
  setText(byId("give-watcher"), name);
  byId("give-form").onsubmit = () => {
    act({ type: "give", seat: Number(seat.value), watcher: id });
  };
  openDialog("give-dialog");
}

let shown = "";

watch(() => {
  if (!state.table) return;
  const { host, online, turn_seconds, hints_allowed } = state.table;
  reveal({ hosting: host && online });
  for (const clock of clocks) clock.disabled = !host;
  // Only when the table's choices change, or a change on its way to the server would flick back.
  if (shown === `${turn_seconds} ${hints_allowed}`) return;
  shown = `${turn_seconds} ${hints_allowed}`;
  const seconds = String(turn_seconds ?? "");
  for (const clock of clocks) {
    if (![...clock.options].some(({ value }) => value === seconds)) {
      clock.add(new Option(`${seconds} seconds`, seconds), 0);
    }
    clock.value = seconds;
  }
  hints.checked = hints_allowed;
});

for (const clock of clocks) {
  clock.onchange = () => act({ type: "clock", turn_seconds: Number(clock.value) || null });
}
hints.onchange = () => act({ type: "hints", allowed: hints.checked });
