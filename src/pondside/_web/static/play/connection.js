/**
 * Keeps the page in step with one table: over a WebSocket when there is one, and by polling
 * whenever there is not. The server always sends the whole table, so nothing can be missed.
 */

import { refusalIn, request } from "../api.js";
import { Socket } from "./socket.js";

/** @import { Action, Table } from "./table.js" */

/**
 * @typedef {object} Listeners
 * @property {(table: Table) => void} onTable
 * @property {(reachable: boolean) => void} onReach
 * @property {(reason: string) => void} onGone
 */

const SOCKET_HEAD_START_MS = 1000;
const BRIEF_POLL_MS = 2000;
const LONG_POLL_SECONDS = 30;
const REQUEST_SECONDS = 6;

/** Ever longer, and never in step with a whole class that lost the server at once.
 * @param {number} failures @param {number} longestMs */
export const backoff = (failures, longestMs) =>
  Math.min(250 * 2 ** failures, longestMs) * (0.6 + 0.4 * Math.random());

/** @param {number} ms @param {AbortSignal} [signal] Ends the wait early. */
function pause(ms, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal?.addEventListener("abort", resolve);
  });
}

export class Connection {
  #version = 0;
  #closed = new AbortController();
  /** Cuts short the poll, or the wait for the next one. */
  #poll = new AbortController();
  /** A browser has six connections to a host for all its tabs, so only the last one used holds one open. */
  #foremost = false;
  #tabs = new BroadcastChannel("pondside-foremost");
  #socketFailures = 0;
  #socketTimer = 0;
  /** @type {Socket | undefined} */
  #socket;
  #path;
  #listeners;

  /** @param {Table} table @param {Listeners} listeners */
  constructor(table, listeners) {
    const { signal } = this.#closed;
    this.#path = `/api/tables/${table.code}`;
    this.#version = table.version;
    this.#listeners = listeners;
    this.#tabs.onmessage = () => this.#setForemost(false);
    for (const event of ["focus", "pointerdown"]) {
      addEventListener(event, () => this.#setForemost(true), { signal });
    }
    for (const event of ["visibilitychange", "online", "offline", "pageshow"]) {
      addEventListener(event, () => this.#wake(), { signal });
    }
    this.#setForemost(!document.hidden);
    this.#openSocket();
    this.#keepPolling();
  }

  get live() {
    return Boolean(this.#socket?.live);
  }

  /**
   * Sends an action until it is answered, and throws the refusal if there is one. An action that
   * names its turn is never done twice, so a repeat that comes too late is no failure.
   * @param {Action} action
   */
  async send(action) {
    for (let failures = 0; !this.#closed.signal.aborted; failures++) {
      const socket = this.live ? this.#socket : undefined;
      try {
        const options = { seconds: REQUEST_SECONDS };
        const answer =
          socket?.send(action) ?? request("POST", `${this.#path}/actions`, action, options);
        return this.#receive(await answer);
      } catch (error) {
        const refusal = refusalIn(error);
        if (!refusal.unanswered) {
          await this.#read("");
          if (failures && refusal.code === "stale-turn") return;
          throw refusal;
        }
        if (socket && !socket.live) continue;
        this.#tell(false);
        await pause(backoff(failures, 3000));
      }
    }
  }

  /** A socket belongs to whoever the cookie named when it opened, so a new player needs another. */
  reopen() {
    this.#socket?.close();
    this.#openSocket();
  }

  close() {
    this.#closed.abort();
    this.#poll.abort();
    this.#tabs.close();
    this.#socket?.close();
    clearTimeout(this.#socketTimer);
  }

  /** @param {Table} table */
  #receive(table) {
    this.#tell(true);
    if (this.#closed.signal.aborted || table.version < this.#version) return;
    this.#version = table.version;
    this.#listeners.onTable(table);
  }

  /** @param {boolean} reachable */
  #tell(reachable) {
    if (!this.#closed.signal.aborted) this.#listeners.onReach(reachable);
  }

  #openSocket() {
    clearTimeout(this.#socketTimer);
    this.#socket = new Socket(
      `${this.#path}/live`,
      (table) => {
        if (this.#socketFailures) this.#poll.abort();
        this.#socketFailures = 0;
        this.#receive(table);
      },
      () => {
        // Where sockets are blocked, trying another must not disturb the poll that is doing the work.
        if (!this.#socketFailures) this.#poll.abort();
        const wait = backoff(++this.#socketFailures, 30_000);
        this.#socketTimer = setTimeout(() => this.#openSocket(), wait);
      },
    );
  }

  async #keepPolling() {
    let wait = SOCKET_HEAD_START_MS;
    let failures = 0;
    while (!this.#closed.signal.aborted) {
      if (wait) await pause(wait, this.#poll.signal);
      if (this.#closed.signal.aborted) return;
      const holds = !wait && this.#foremost && !document.hidden;
      this.#poll = new AbortController();
      if (this.live) {
        wait = 60_000;
      } else if (await this.#read(holds ? `?after=${this.#version}` : "", this.#poll)) {
        failures = 0;
        wait = this.#foremost && !document.hidden ? 0 : BRIEF_POLL_MS;
      } else {
        // A poll that was held open may only have been cut: it takes a brief one to be sure.
        if (!holds && !this.live) this.#tell(false);
        wait = holds ? 1 : backoff(failures++, 3000);
      }
      this.#poll = new AbortController();
    }
  }

  /** True if the table came. @param {string} query @param {AbortController} [poll] */
  async #read(query, poll) {
    const options = query
      ? { seconds: LONG_POLL_SECONDS, abort: poll }
      : { seconds: REQUEST_SECONDS };
    try {
      this.#receive(await request("GET", this.#path + query, undefined, options));
      return true;
    } catch (error) {
      const { code, message } = refusalIn(error);
      if (code === "no-table" && !this.#closed.signal.aborted) this.#listeners.onGone(message);
      return false;
    }
  }

  /** @param {boolean} foremost */
  #setForemost(foremost) {
    if (foremost === this.#foremost) return;
    this.#foremost = foremost;
    if (foremost) this.#tabs.postMessage("");
    if (this.#socket) this.#poll.abort();
  }

  /** After a sleep, a socket may be dead and the clock wrong, with nothing to say so. */
  #wake() {
    this.#poll.abort();
    if (document.hidden || !this.live) return;
    this.#socket?.ping();
    this.#read("");
  }
}
