/** Changing the name that friends see. */

import { request } from "../api.js";
import { byId, openDialog, reveal, setText } from "../dom.js";
import { becomePlayer, reasonFor, refreshMe } from "./actions.js";
import { state } from "./state.js";
import { mySeats } from "./table.js";

const input = byId("name", HTMLInputElement);

/** @param {() => unknown} [onSaved] */
export function askForName(onSaved) {
  input.value = state.me?.name ?? "";
  setText(byId("name-problem"), "");
  reveal({ "name-each": state.table && mySeats(state.table).length > 1 });
  byId("name-form").onsubmit = async (event) => {
    event.preventDefault();
    try {
      await becomePlayer();
      await request("PUT", "/_/name", { name: input.value });
      await refreshMe();
      byId("name-dialog", HTMLDialogElement).close();
      onSaved?.();
    } catch (error) {
      setText(byId("name-problem"), reasonFor(error));
    }
  };
  openDialog("name-dialog");
  input.select();
}
