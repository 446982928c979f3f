/** "Who's playing?": the choices for a new game, here or online. They are remembered. */

import { pieceIcon } from "../board/pieces.js";
import { byId, fill, fromTemplate, onPress, reveal, setText } from "../dom.js";
import { recall, remember } from "../memory.js";
import { openTable } from "./actions.js";
import { board } from "./stage.js";
import { boot, game, state, update, watch } from "./state.js";

const form = byId("setup", HTMLFormElement);
const tabs = [byId("tab-here"), byId("tab-online")];
const MEMORY = `setup-${game.name}`;

const choices = {
  opponent: "easy",
  players: String(boot.table_sizes[0]),
  side: "1",
  /** Seat by seat, once customised. @type {string[]} */
  seats: [],
  held: "1",
  clock: "30",
  hints: false,
  ...recall(MEMORY, {}),
};

if (!(choices.players in boot.openings)) choices.players = String(boot.table_sizes[0]);

/** @template T @param {(index: number) => T} forSeat */
const eachSeat = (forSeat) =>
  Array.from({ length: Number(choices.players) }, (_, index) => forSeat(index));

function seatsHere() {
  const plain = (/** @type {number} */ index) =>
    index + 1 === Number(choices.side) ? "me" : choices.opponent;
  return eachSeat((index) => choices.seats[index] ?? plain(index));
}

/** @param {number} index */
function seatChoice(index) {
  const row = fromTemplate("seat-choice");
  row.firstElementChild?.append(
    pieceIcon(game, { seat: index + 1 }),
    ` ${game.words.colours[index]}`,
  );
  return row;
}

function seatSelects() {
  return [...byId("custom-seats").querySelectorAll("select")];
}

/** @param {number} count */
function heldOption(count) {
  return new Option(count ? String(count) : "None: I only host", String(count));
}

function draw() {
  const seats = seatsHere();
  if (Number(choices.held) >= seats.length) choices.held = "1";
  fill(byId("custom-seats"), seats.length, () => eachSeat(seatChoice));
  fill(form.held, seats.length, () => eachSeat(heldOption));
  for (const [index, select] of seatSelects().entries()) select.value = seats[index];
  for (const name of /** @type {const} */ (["opponent", "players", "side", "held", "clock"])) {
    if (form[name]) form[name].value = choices[name];
  }
  // Customised seats are none of the ready-made choices.
  if (choices.seats.length) for (const radio of form.opponent) radio.checked = false;
  form.hints.checked = choices.hints;
  state.players = seats.length;
}

/** @param {HTMLElement} chosen */
function showTab(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
  }
  for (const part of form.querySelectorAll("[data-tab]")) {
    part.toggleAttribute("hidden", `tab-${part.getAttribute("data-tab")}` !== chosen.id);
  }
  byId("setup-panel").setAttribute("aria-labelledby", chosen.id);
  chosen.focus();
}

/** @param {boolean} open */
function showCustom(open) {
  byId("customise").ariaExpanded = String(open);
  reveal({ custom: open });
}

form.addEventListener("change", ({ target }) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
  if (name) Object.assign(choices, { [name]: type === "checkbox" ? checked : value });
  else choices.seats = seatSelects().map((select) => select.value);
  if (["opponent", "players", "side"].includes(name)) choices.seats = [];
  remember(MEMORY, choices);
  draw();
  update({ note: "" });
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (tabs[0].ariaSelected === "true") {
    const seats = seatsHere();
    if (seats.includes("me")) openTable("/api/tables", { seats });
    else update({ note: "Bots do not play alone: give a seat to a person." });
  } else if (event.submitter?.id === "quick-match") {
    openTable("/api/quick-match", {});
  } else {
    openTable("/api/tables", {
      seats: eachSeat((index) => (index < Number(choices.held) ? "me" : "open")),
      turn_seconds: Number(choices.clock) || null,
      hints_allowed: choices.hints,
    });
  }
});

for (const [index, tab] of tabs.entries()) {
  tab.onclick = () => showTab(tab);
  tab.onkeydown = ({ key }) => void (/^Arrow(Left|Right)$/.test(key) && showTab(tabs[1 - index]));
}
for (const [index, blank] of [...form.querySelectorAll("#sides .piece")].entries()) {
  blank.replaceWith(pieceIcon(game, { seat: index + 1 }));
}
// Someone who taps the board wants to play.
byId("board").parentElement?.addEventListener("click", () => {
  if (!state.table && !byId("start").hidden) form.requestSubmit(byId("start"));
});
onPress({ customise: () => showCustom(byId("custom").hidden) });

watch(() => {
  setText(byId("setup-problem"), state.table ? "" : state.note);
  if (!state.table) board.face(seatsHere().indexOf("me") + 1 || 1);
});

if (recall(`lesson-done:${game.name}`, false)) document.getElementById("lesson")?.remove();
draw();
showCustom(choices.seats.length > 0);
// Until now, a press would have sent the form and reloaded the page.
byId("start", HTMLButtonElement).disabled = false;
