// Requests to the bot.

/** @import { Answer, Line } from "./types.js" */

const TIMEOUT = 10_000; // milliseconds
const LONGEST_PAUSE = 5_000;

/** The bot's own answer that it did not do something. Any other error is a lost connection. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, lines: Line[]} & Partial<Answer>} body
   */
  constructor(status, body) {
    super(body.error);
    this.status = status;
    this.body = body;
  }
}

/**
 * Return whether the same request may succeed later.
 * @param {unknown} error
 */
export function isTemporary(error) {
  return !(error instanceof Refusal) || error.status === 429 || error.status === 503;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{token?: string, body?: unknown, timeout?: number}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { token, body, timeout = TIMEOUT } = {}) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token ?? ""}` },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  });
  const answer = await response.json();
  if (response.ok) return answer;
  throw answer.lines ? new Refusal(response.status, answer) : new Error("A proxy answered.");
}

/**
 * Wait before another try: longer after each failure, and no longer once the network is back.
 * @param {number} failures
 */
export function pause(failures) {
  return new Promise((resolve) => {
    const longest = Math.min(250 * 2 ** failures, LONGEST_PAUSE);
    // At random, so that the pages do not all come back at once after a restart.
    setTimeout(resolve, longest * (0.5 + Math.random() / 2));
    addEventListener("online", resolve, { once: true });
  });
}

/**
 * Repeat a request while it fails for a temporary reason.
 * @template T
 * @param {() => Promise<T>} send
 * @param {number} tries
 */
export async function withRetries(send, tries) {
  for (let failures = 1; ; failures++) {
    try {
      return await send();
    } catch (error) {
      if (failures >= tries || !isTemporary(error)) throw error;
      await pause(failures);
    }
  }
}

/** Return an id by which the bot knows a request that comes twice. */
export function newId() {
  // crypto.randomUUID is missing over plain HTTP, as on a school's network.
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
