// The moves that the bot has yet to confirm. They are stored before they are sent, and sent in
// order until it answers. It knows each by its id, so one that arrives twice counts once.

import { isTemporary, newId, pause, Refusal, request } from "./api.js";
import { lasting } from "./storage.js";

/** @import { Answer, Move } from "./types.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} play
 * @property {Move} move
 * @property {number} madeAt
 * @property {(wasAccepted: boolean) => void} [settle]
 */

const AT_ONCE = 20;
const SLOW_AFTER = 1500; // milliseconds

export class Outbox {
  /** Whether a move has waited long enough for the player to be told. */
  isLate = false;
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Promise<void> | null} */
  #sending = null;
  #token;
  #prefix;
  #listener;

  /**
   * @param {Session} session
   * @param {object} listener
   * @param {(answer: Answer) => void} listener.onSaved
   * @param {(refusal: Refusal) => void} listener.onRefused
   * @param {() => void} listener.onLate
   */
  constructor(session, listener) {
    this.#token = session.token;
    this.#prefix = `move ${session.account} `;
    this.#listener = listener;
  }

  get isEmpty() {
    return this.#entries.length === 0;
  }

  /** @param {number} play */
  movesOf(play) {
    return this.#entries.filter((each) => each.play === play).map((each) => each.move);
  }

  /**
   * Queue a move, and return whether the bot then accepts it.
   * @param {number} play
   * @param {Move} move
   * @returns {Promise<boolean>}
   */
  add(play, move) {
    const madeAt = Math.max(Date.now(), (this.#entries.at(-1)?.madeAt ?? 0) + 1);
    const entry = { id: newId(), play, move, madeAt };
    lasting.set(this.#prefix + entry.id, entry);
    return new Promise((settle) => {
      this.#entries.push({ ...entry, settle });
      this.flush();
    });
  }

  /** Send what is waiting, and return once it has all been answered. */
  flush() {
    if (this.#sending) return this.#sending;
    this.#adopt();
    if (this.isEmpty) return Promise.resolve();
    this.#sending = this.#sendAll();
    return this.#sending;
  }

  /** Take on what an earlier page, or another tab, has left unsent. */
  #adopt() {
    const known = new Set(this.#entries.map((each) => this.#prefix + each.id));
    const keys = lasting.keys().filter((key) => key.startsWith(this.#prefix) && !known.has(key));
    this.#entries.push(...keys.map(lasting.get).filter(Boolean));
    this.#entries.sort((one, other) => one.madeAt - other.madeAt);
  }

  async #sendAll() {
    for (let failures = 0; !this.isEmpty; ) {
      const slow = setTimeout(() => this.#noteLateness(), SLOW_AFTER);
      const wasAnswered = await this.#sendNext();
      clearTimeout(slow);
      failures = wasAnswered ? 0 : failures + 1;
      if (failures) {
        this.#noteLateness();
        await pause(failures);
      }
    }
    this.#sending = null;
  }

  /** Send the first moves, as far as they are of one play. Return whether the bot answered. */
  async #sendNext() {
    const { play } = this.#entries[0];
    const ofAnother = this.#entries.findIndex((each) => each.play !== play);
    const batch = this.#entries.slice(0, ofAnother < 0 ? AT_ONCE : Math.min(ofAnother, AT_ONCE));
    const body = { moves: batch.map(({ id, move }) => ({ id, move })) };
    try {
      const answer = await request("POST", `plays/${play}/moves`, { token: this.#token, body });
      this.#remove(batch, true);
      this.#listener.onSaved(answer);
    } catch (error) {
      if (isTemporary(error) || !(error instanceof Refusal)) return false;
      // After a sign-out, the moves stay in storage for the next session.
      if (error.status === 401) this.#entries = [];
      // The later moves of that play were made with the refused one in mind.
      this.#remove(
        this.#entries.filter((each) => each.play === play),
        false,
      );
      this.#listener.onRefused(error);
    }
    return true;
  }

  /**
   * @param {Entry[]} entries
   * @param {boolean} wereAccepted
   */
  #remove(entries, wereAccepted) {
    this.isLate = false;
    this.#entries = this.#entries.filter((each) => !entries.includes(each));
    for (const each of entries) {
      lasting.remove(this.#prefix + each.id);
      each.settle?.(wereAccepted);
    }
  }

  #noteLateness() {
    this.isLate = true;
    this.#listener.onLate();
  }
}
