/** Bringing your own games: pasted or uploaded, then listed to pick from. */

import { make } from "../dom.js";
import { ask, messageOf } from "./coach.js";
import { count, field, find } from "./controls.js";
import { visitStudy } from "./visit.js";

/** @import { Studied } from "./study.js" */
/** @typedef {Studied & { number: number }} Brought */

const LARGEST_FILE = 2 * 1024 * 1024;
const LISTED_AT_ONCE = 30;
/** So few games need no way to search them. */
const FEW = 8;

/** @type {Brought[]} */
let games = [];
let listed = LISTED_AT_ONCE;
let readings = 0;

/** @param {string} problem */
function refuse(problem) {
  find("#bring-status").textContent = "";
  find("#bring-problem").textContent = problem;
}

/** @param {Blob} file */
async function read(file) {
  const reading = ++readings;
  find("#bring-problem").textContent = "";
  find("#brought").hidden = true;
  if (!file.size) return refuse("There is nothing to read. Paste a game, or choose a file.");
  if (file.size > LARGEST_FILE) return refuse("That is more than 2 MB, the most I can read here.");
  find("#bring-status").textContent = "Reading…";
  try {
    const answer = await ask("/_/pdn", file);
    if (reading !== readings) return;
    games = answer.games;
  } catch (error) {
    return reading === readings && refuse(messageOf(error));
  }
  field("#filter").value = "";
  field("#faulty").checked = false;
  find("#filtering").hidden = games.length <= FEW;
  find("#faulty-choice").hidden = games.length <= FEW || !games.some(({ error }) => error);
  find("#brought").hidden = false;
  listed = LISTED_AT_ONCE;
  list();
  if (games.length === 1 && !games[0].error) visitStudy(games[0]);
  else find("#bring-status").scrollIntoView({ block: "center" });
}

function list() {
  const wanted = field("#filter").value.toLowerCase().split(/\s+/);
  const matching = games.filter(({ number, title, tags, error }) => {
    const text = [number, title, ...Object.values(tags ?? {})].join(" ").toLowerCase();
    return (error || !field("#faulty").checked) && wanted.every((word) => text.includes(word));
  });
  const faults = matching.filter(({ error }) => error).length;
  const found = count(matching.length, "game");
  find("#bring-status").textContent = faults ? `${found}, ${faults} with a fault.` : `${found}.`;
  find("#brought ul").replaceChildren(...matching.slice(0, listed).map(row));
  find("#more-brought").hidden = matching.length <= listed;
}

/** @param {Brought} brought */
function row(brought) {
  const { number, title, start, lines, tags, error } = brought;
  const { moves = [], comments = {} } = lines[0] ?? {};
  const date = tags?.Date?.replace(/\.?\?+/g, "");
  const annotated = lines.length > 1 || (!error && Object.keys(comments).length > 0);
  const facts = [date, count(moves.length, "move"), annotated && "with notes"].filter(Boolean);
  const open = make(
    "button",
    { type: "button", disabled: !start, onclick: () => visitStudy(brought) },
    make("span", { className: "result" }, `${number}`),
    make("b", {}, title),
    make("span", { className: "soft" }, facts.join(" · ")),
  );
  return make("li", {}, open, error ? make("p", { className: "problem" }, error) : "");
}

find("#bring").onsubmit = (event) => {
  event.preventDefault();
  read(new Blob([field("#pasted").value.trimEnd()]));
};
find("#choose-file").onclick = () => find("#file").click();
find("#file").onchange = async () => {
  const [file] = field("#file").files ?? [];
  if (file) await read(file);
  // The same file may be chosen again, once it has been mended.
  field("#file").value = "";
};
find("#filter").oninput = find("#faulty").onchange = list;
find("#more-brought").onclick = () => {
  listed += LISTED_AT_ONCE;
  list();
  find(`#brought li:nth-child(${listed - LISTED_AT_ONCE + 1}) button`).focus();
};
