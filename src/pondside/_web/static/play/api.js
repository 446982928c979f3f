/** Requests to the server. */

export const root = document.documentElement.dataset.root ?? "";

/** The server's answer was no, or it gave none. The message is fit to show. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string }} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }

  /** Nobody knows whether the request took effect, and it is worth making again. */
  get unanswered() {
    return this.code === "unreachable" || this.code === "storage-down";
  }
}

export const unreachable = () =>
  new Refusal({ code: "unreachable", message: "The server cannot be reached. Please try again." });

/** Anything but a refusal is a fault of ours, and is thrown on. @param {unknown} error */
export function refusalIn(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * @param {string} method @param {string} path @param {unknown} [body]
 * @param {{ seconds?: number, abort?: AbortController }} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, options = {}) {
  const { seconds = 10, abort = new AbortController() } = options;
  const timer = setTimeout(() => abort.abort(), seconds * 1000);
  try {
    const response = await fetch(root + path, {
      method,
      headers: body ? { "Content-Type": "application/json" } : {},
      body: JSON.stringify(body),
      cache: "no-store",
      signal: abort.signal,
    });
    const answer = response.status === 204 ? {} : await response.json();
    if (response.ok) return answer;
    throw answer.error?.message && response.status !== 500
      ? new Refusal(answer.error)
      : unreachable();
  } catch (error) {
    throw error instanceof Refusal ? error : unreachable();
  } finally {
    clearTimeout(timer);
  }
}
