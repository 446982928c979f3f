/** Changing the name that friends see. */

import { request } from "../api.js";
import { byId, openDialog, setText } from "../dom.js";
import { reasonFor, refreshMe } from "./actions.js";
import { state } from "./state.js";

const input = byId("name", HTMLInputElement);

export function askForName() {
  input.value = state.me?.name ?? "";
  setText(byId("name-problem"), "");
  openDialog("name-dialog");
  input.select();
}

byId("name-form").onsubmit = async (event) => {
  event.preventDefault();
  try {
    await request("PUT", "/_/name", { name: input.value });
    await refreshMe();
    byId("name-dialog", HTMLDialogElement).close();
  } catch (error) {
    setText(byId("name-problem"), reasonFor(error));
  }
};
