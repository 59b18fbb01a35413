// The page's state: which screen it shows, and keeping that in step with the bot.

import { newId, pause, Refusal, request, withRetries } from "./api.js";
import { secondsUntil, setTime } from "./clock.js";
import { update } from "./dom.js";
import { layout, signedOut } from "./layout.js";
import { watch } from "./live.js";
import { problemLines, say, useLanguage } from "./messages.js";
import { Outbox } from "./outbox.js";
import { signOut } from "./session.js";
import * as telegram from "./telegram.js";

/** @import { Answer, Button, Line, Screen, View } from "./types.js" */
/** @import { Activity } from "./live.js" */
/** @import { Session } from "./session.js" */

export const HOME = "home";
const TRIES = 3;
const SLOWEST_ACTION = 60_000; // milliseconds; the first one may wait for the solver to compile

export class App {
  /** @type {Screen | null} */
  screen = null;
  /** @type {Line[] | null} Why the last request failed. */
  problem = null;
  /** @type {Button | null} */
  confirming = null;
  /** @type {View | null} */
  #view = null;
  /** @type {Button | null} */
  #awaited = null;
  #changes = 0; // An answer that was asked for before the latest change is out of date.
  #needsRefresh = false;
  #alarm = 0;
  #ended = new AbortController();
  #root;
  #session;
  #viewFor;
  #farewell;

  /**
   * @param {Element} root
   * @param {Session} session
   * @param {(app: App, screen: Screen) => Promise<View>} viewFor
   * @param {(lines: Line[]) => import("./dom.js").Children} farewell Shown once the session ends.
   */
  constructor(root, session, viewFor, farewell = signedOut) {
    this.#root = root;
    this.#session = session;
    this.#viewFor = viewFor;
    this.#farewell = farewell;
    this.outbox = new Outbox(session, {
      onSaved: (answer) => this.#onSaved(answer),
      onRefused: (refusal) => this.#fail(refusal),
      onLate: () => this.redraw(),
    });
  }

  /** @param {Refusal} [refusal] Of the link that was opened, if the session is an earlier one. */
  async start(refusal) {
    await Promise.race([this.outbox.flush(), pause(TRIES)]);
    const unsaved = this.problem;
    await this.#open({ label: "", go: screenInTheAddress() }, Number.POSITIVE_INFINITY);
    const problem = unsaved ?? this.problem ?? refusal?.body.lines ?? null;
    if (!this.screen) await this.#open({ label: "", go: HOME }, Number.POSITIVE_INFINITY);
    this.problem = problem;
    this.redraw();
    const { signal } = this.#ended;
    addEventListener("popstate", () => this.go(screenInTheAddress()), { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    setInterval(() => this.#root.querySelector("[role=timer]") && this.redraw(), 250);
    watch(this.#session.token, signal, this.#onActivity.bind(this), this.refresh.bind(this));
  }

  redraw() {
    if (this.#ended.signal.aborted || !(this.screen && this.#view)) return;
    update(this.#root, layout(this, this.screen, this.#view.draw(this.screen)));
    const dialog = this.#root.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  /** @param {string} name */
  go(name) {
    return this.press({ label: "", go: name });
  }

  /**
   * Do what a button says, and return whether that worked.
   * @param {Button} button
   */
  async press(button) {
    this.confirming = button.confirm ? button : null;
    if (this.confirming || this.isWaitingFor(button)) {
      this.redraw();
      return false;
    }
    return this.#open(button, TRIES);
  }

  /** @param {Button} button */
  isWaitingFor({ label, go }) {
    return this.#awaited?.label === label && this.#awaited.go === go;
  }

  /**
   * Show a move at once, and send it behind. Return whether the bot accepts it.
   * @param {number} play
   * @param {import("./types.js").Move} move
   */
  move(play, move) {
    const accepted = this.outbox.add(play, move);
    this.#changes++;
    this.problem = null;
    this.redraw();
    return accepted;
  }

  /** Ask for the screen again, once nothing else is under way. */
  async refresh() {
    this.#needsRefresh = !this.outbox.isEmpty || this.#awaited !== null;
    if (this.#needsRefresh || !this.screen || this.#ended.signal.aborted) return;
    const changes = this.#changes;
    try {
      const answer = await this.#ask("GET", `screens/${this.screen.name}`);
      if (changes === this.#changes) await this.#show(answer, { isRefresh: true });
      else this.refresh();
    } catch (error) {
      // The socket asks again when the connection is back.
      if (error instanceof Refusal && error.status < 429) this.#fail(error);
    }
  }

  async signOut() {
    try {
      await signOut(this.#session);
      this.#end([[[say("ui-signed-out"), "plain"]]]);
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * @param {Button} button
   * @param {number} tries
   */
  async #open(button, tries) {
    [this.#awaited, this.problem] = [button, null];
    this.#changes++;
    this.redraw();
    const body = { id: newId(), arguments: button.arguments };
    const send = button.go
      ? () => this.#ask("GET", `screens/${button.go}`)
      : () => this.#ask("POST", `actions/${button.action}`, body);
    try {
      if (button.action) await this.outbox.flush(); // A hint is about the board as it stands.
      const answer = await withRetries(send, tries);
      if (this.#awaited === button) await this.#show(answer);
      return true;
    } catch (error) {
      this.#needsRefresh ||= error instanceof Refusal;
      this.#fail(error);
      return false;
    } finally {
      if (this.#awaited === button) this.#awaited = null;
      this.redraw();
      if (this.#needsRefresh) this.refresh();
    }
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @returns {Promise<Answer>}
   */
  async #ask(method, path, body) {
    const sentAt = performance.now();
    const timeout = SLOWEST_ACTION;
    const answer = await request(method, path, { token: this.#session.token, body, timeout });
    setTime(answer.now, performance.now() - sentAt);
    await useLanguage(answer.language);
    return answer;
  }

  /** @param {Answer} answer */
  async #show({ screen }, { isRefresh = false } = {}) {
    const before = this.screen;
    const isNew = screen.name !== before?.name || screen.kind !== before.kind;
    if (isNew) this.#view = await this.#viewFor(this, screen);
    this.screen = isRefresh ? keepingWhatWasSaid(screen, before) : screen;
    this.#changes++;
    if (isNew) this.confirming = null;
    this.redraw();
    if (isNew) this.#arrive(screen, { replaces: isRefresh || !before });
    clearTimeout(this.#alarm);
    if (screen.clock) {
      const wait = secondsUntil(screen.clock.ends_at) * 1000 + 500;
      this.#alarm = setTimeout(() => this.refresh(), wait);
    }
    const hasJustAppeared = (isRefresh || !isNew) && !before?.presses_itself;
    if (screen.presses_itself && hasJustAppeared && !document.hidden) {
      this.press(screen.presses_itself);
    }
  }

  /**
   * @param {Screen} screen
   * @param {{replaces: boolean}} options
   */
  #arrive({ kind, name, title }, { replaces }) {
    if (name !== screenInTheAddress()) {
      history[replaces ? "replaceState" : "pushState"](null, "", `?at=${name}${location.hash}`);
    }
    document.documentElement.dataset.screen = kind;
    document.title = `${title} · puzzlebot`;
    telegram.post("web_app_setup_back_button", { is_visible: name !== HOME });
    this.#root.querySelector("h1")?.focus();
    scrollTo(0, 0);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.confirming) this.#view?.onKey?.(event);
  }

  /** @param {Answer} answer */
  #onSaved(answer) {
    if (answer.screen.name === this.screen?.name) this.#show(answer);
    else this.redraw();
    if (this.#needsRefresh || answer.screen.name !== this.screen?.name) this.refresh();
  }

  /**
   * @param {Activity} now
   * @param {Activity | null} before
   */
  #onActivity(now, before) {
    const { screen } = this;
    const wasPlayedElsewhere =
      screen?.id === now.play && screen?.version !== now.version && this.outbox.isEmpty;
    // A sprint that goes on in the chat has left this puzzle behind.
    const wasLeft = screen?.clock && screen.id === before?.play && screen.id !== now.play;
    const hasNews = now.contests !== before?.contests || wasPlayedElsewhere || wasLeft;
    if (now.answer && now.answer.screen.name !== screen?.name) {
      this.#show(now.answer, { isRefresh: true });
    } else if (hasNews || screen?.kind === HOME) {
      this.refresh();
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.problem = problemLines(error);
    if (error instanceof Refusal) {
      if (error.status === 401) this.#end(this.problem);
      else if (error.body.screen) this.#onSaved(/** @type {Answer} */ (error.body));
    }
    this.redraw();
  }

  /** @param {Line[]} lines */
  #end(lines) {
    this.#ended.abort();
    update(this.#root, this.#farewell(lines));
  }
}

function screenInTheAddress() {
  const name = new URLSearchParams(location.search).get("at") ?? telegram.startScreen ?? "";
  return /^[A-Za-z0-9-]{1,40}$/.test(name) ? name : HOME;
}

/**
 * Keep the last verdict and hint of a play that has not changed, since some are not stored.
 * @param {Screen} screen
 * @param {Screen & {verdict?: unknown, hint?: unknown} | null} before
 */
function keepingWhatWasSaid(screen, before) {
  const isSame = screen.version && screen.id === before?.id && screen.version === before?.version;
  return isSame ? { ...screen, verdict: before?.verdict, hint: before?.hint } : screen;
}
