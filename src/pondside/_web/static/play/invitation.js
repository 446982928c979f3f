/** A table's link, code and QR code. */

import { refusalIn, request, root } from "../api.js";
import { announce } from "../board/announcer.js";
import { copyText, fill, fromTemplate, setText } from "../dom.js";

/** @param {HTMLInputElement} link @param {HTMLElement} button */
async function copy(link, button) {
  const copied = await copyText(link);
  if (copied) button.focus();
  setText(button, copied ? "Copied!" : "Copy link");
  announce(copied ? "The link is copied." : "The link is selected, for you to copy.");
  setTimeout(() => setText(button, "Copy link"), 2500);
}

/** @param {HTMLElement} place @param {string} code */
export async function showInvitation(place, code) {
  if (!fill(place, code, () => [fromTemplate("invitation")])) return;
  const [picture, spelled, link, button, share] = ["img", ".code", "input", ".copy", ".share"].map(
    (selector) => /** @type {HTMLInputElement} */ (place.querySelector(selector)),
  );
  picture.src = `${root}/_/tables/${code}/qr.svg`;
  spelled.textContent = code;
  spelled.ariaLabel = [...code].join(" ");
  link.value = `${location.origin}${root}/t/${code}`;
  link.onclick = () => link.select();
  button.onclick = () => copy(link, button);
  share.hidden = !navigator.share;
  // Closing the share sheet is reported as a failure.
  share.onclick = () => navigator.share({ url: link.value }).catch(() => {});
  try {
    // Only the server knows the address that works from elsewhere.
    const invitation = await request("GET", `/_/tables/${code}/invitation`);
    link.value = invitation.link;
    place.querySelector(`[data-reach="${invitation.reach}"]`)?.removeAttribute("hidden");
  } catch (error) {
    refusalIn(error);
  }
}
