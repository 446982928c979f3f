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
 * Sends JSON or a file, and gives the answer's JSON or text.
 * @param {string} method @param {string} path @param {unknown} [body]
 * @param {{ seconds?: number, abort?: AbortController }} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, options = {}) {
  const { seconds = 10, abort = new AbortController() } = options;
  const isFile = body instanceof Blob;
  const timer = setTimeout(() => abort.abort(), seconds * 1000);
  try {
    const response = await fetch(root + path, {
      method,
      headers: body && !isFile ? { "Content-Type": "application/json" } : {},
      body: isFile ? body : JSON.stringify(body),
      cache: "no-store",
      signal: abort.signal,
    });
    const type = response.headers.get("Content-Type") ?? "";
    // A web page in answer comes from a proxy or a Wi-Fi sign-in, not from us.
    if (type.includes("html")) throw unreachable();
    const answer = await (type.includes("json") ? response.json() : response.text());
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
