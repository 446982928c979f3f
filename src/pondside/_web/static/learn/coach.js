/** Asking the server, and the shapes of the coach's answers. */

/**
 * @typedef {object} Hint
 * @property {string} move
 * @property {string} reason
 * @property {{ role: string, path: string[] }[]} arrows
 * @property {{ role: string, cell: string }[]} cells
 * @property {{ move: string }[]} line
 */

/** @typedef {{ game: string, start: string, moves: string[] }} GameSoFar */

/**
 * @typedef {object} Moment
 * @property {number} index
 * @property {string} mark
 * @property {string} title
 * @property {string} text
 * @property {string} position
 * @property {Hint} hint
 */

/**
 * @typedef {object} Review
 * @property {"chances" | "moves"} measure
 * @property {number[][]} graph Each seat's standing, in each position.
 * @property {{ seat: number, mark: string | null, comment: string | null }[]} moves
 * @property {{ summary: string, moments: Moment[] }[]} seats
 */

export const root = document.documentElement.dataset.root ?? "";

const PATIENCE_MS = 60_000;
const UNREACHABLE = "I can’t reach the pond just now. Check your connection, and try again.";

/**
 * A GET, or with a body a POST. It throws an error whose message is fit to show.
 * @param {string} path @param {object} [body] JSON, unless it is a file
 */
export async function request(path, body) {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const post = body && { method: "POST", ...(body instanceof Blob ? { body } : json) };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(root + path, { ...post, signal }).catch(() => undefined);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => undefined);
  throw new Error(refusal?.error?.message ?? UNREACHABLE, { cause: refusal?.error?.code });
}

/** @param {string} path @param {object} [body] */
export async function ask(path, body) {
  const response = await request(path, body);
  return response.json().catch(() => Promise.reject(new Error(UNREACHABLE)));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
