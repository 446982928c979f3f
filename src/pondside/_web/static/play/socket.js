/** One WebSocket to a table. It gives up on a server that has gone quiet, without waiting to be told. */

import { Refusal, root, unreachable } from "../api.js";

/** @import { Action, Table } from "./table.js" */

const QUIET_MS = 8000;
const ANSWER_MS = 3000;

export class Socket {
  /** The server has spoken on it, and it has not been lost since. */
  live = false;
  #lost = false;
  #timer = 0;
  #lastId = 0;
  /** @type {Map<number, { resolve: (table: Table) => void, reject: (refusal: Refusal) => void }>} */
  #waiting = new Map();
  #socket;
  #onLost;

  /** @param {string} path @param {(table: Table) => void} onTable @param {() => void} onLost */
  constructor(path, onTable, onLost) {
    this.#onLost = onLost;
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${root}${path}`);
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = ({ data }) => {
      const { table, error, id } = JSON.parse(data);
      const asker = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (table) this.live = true;
      if (!this.#waiting.size) this.#after(QUIET_MS, () => this.ping());
      if (table) onTable(table);
      if (error) asker?.reject(new Refusal(error));
      else asker?.resolve(table);
    };
    this.#after(QUIET_MS, () => this.close());
  }

  /** @param {Action} action @returns {Promise<Table>} */
  send(action) {
    const id = ++this.#lastId;
    this.#ask({ ...action, id });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  ping() {
    if (this.live) this.#ask({ type: "ping" });
  }

  close() {
    if (this.#lost) return;
    this.#lost = true;
    this.live = false;
    clearTimeout(this.#timer);
    this.#socket.onmessage = null;
    this.#socket.close();
    for (const { reject } of this.#waiting.values()) reject(unreachable());
    this.#onLost();
  }

  /** @param {object} message */
  #ask(message) {
    this.#socket.send(JSON.stringify(message));
    this.#after(ANSWER_MS, () => this.close());
  }

  /** @param {number} ms @param {() => void} then */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
