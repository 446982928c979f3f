/** Teach me: Hops's move and reason, and the line that shows it. */

import { request } from "../api.js";
import { announce } from "../board/announcer.js";
import { endsOf } from "../board/words.js";
import { reasonFor, tell } from "./actions.js";
import { board } from "./stage.js";
import { state, update } from "./state.js";
import { isMyTurn } from "./table.js";

const PAUSE_MS = 750;

let asking = false;

export function canTeach() {
  const { table, pending } = state;
  return Boolean(table?.hints && isMyTurn(table) && !pending);
}

export async function teach() {
  const { table } = state;
  if (!table || !canTeach() || asking) return;
  asking = true;
  try {
    const hint = state.hint ?? (await request("GET", `/api/tables/${table.code}/hint`));
    if (state.table?.code !== table.code || state.table.turn !== table.turn || !canTeach()) return;
    board.hand.putDown();
    update({ hint, note: "", lookingAt: null, unconfirmed: "", line: [] });
    announce(`Hops suggests ${endsOf(hint.move)}.`, hint.reason);
  } catch (error) {
    if (state.table?.turn === table.turn) tell(reasonFor(error));
  } finally {
    asking = false;
  }
}

/** Plays the hint's line out and puts the board back. Anything that changes `state.line` ends it. */
export async function playLine() {
  const moves = state.hint?.line.map(({ move }) => move) ?? [];
  for (const index of moves.keys()) {
    const line = moves.slice(0, index + 1);
    update({ line });
    announce(board.describe());
    await board.scene.settled;
    const pause = line.length < moves.length ? PAUSE_MS : 2 * PAUSE_MS;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (state.line !== line) return;
  }
  update({ line: [] });
  announce("The board is back as it was.");
}
