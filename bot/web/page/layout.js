// What surrounds every screen: its header, a question to confirm, and news of the connection.

import { clockFace } from "./clock.js";
import { h } from "./dom.js";
import { say } from "./messages.js";
import { iconButton, logo, paragraphs } from "./parts.js";

/** @import { Button, Line, Screen } from "./types.js" */
/** @import { App } from "./app.js" */

/**
 * @param {App} app
 * @param {Screen} screen
 * @param {import("./dom.js").Children} content
 */
export function layout(app, screen, content) {
  const { kind, name, title, subtitle, clock, has_no_home } = screen;
  return [
    h(
      "header.top",
      { "data-kind": kind, "data-timed": Boolean(clock) },
      kind !== "home" && !has_no_home && iconButton("home", say("ui-home"), () => app.go("home")),
      h("div.titles", {}, h("h1", { tabindex: -1 }, title), subtitle && h("p", {}, subtitle)),
      clock && clockFace(clock),
    ),
    h(
      "main",
      { key: `${kind} ${name}`, "data-kind": kind, "data-saved": app.outbox.isEmpty },
      kind !== "play" && problem(app), // A play shows it beside its verdict.
      content,
      h("div.unsaved", { role: "status" }, app.outbox.isLate && h("p", {}, say("ui-unsaved"))),
    ),
    app.confirming && question(app, app.confirming),
  ];
}

/** @param {App} app */
export function problem(app) {
  const dismiss = () => {
    app.problem = null;
    app.redraw();
  };
  return (
    app.problem &&
    h(
      "div.problem",
      { role: "alert" },
      h("div", {}, paragraphs(app.problem)),
      iconButton("close", say("ui-dismiss"), dismiss),
    )
  );
}

/**
 * @param {App} app
 * @param {Button} button
 */
function question(app, { confirm, ...button }) {
  /** @param {Event} event */
  function onclose({ target }) {
    app.confirming = null;
    if (/** @type {HTMLDialogElement} */ (target).returnValue) app.press(button);
    else app.redraw();
  }
  /** @param {string} answer */
  const closeWith = (answer) => () => document.querySelector("dialog")?.close(answer);
  return h(
    "dialog.card",
    { "aria-labelledby": "question", onclose },
    h("div", { id: "question" }, paragraphs(confirm)),
    h(
      "div.buttons",
      {},
      h("button.plain", { "data-main": true, onclick: closeWith("yes") }, say("ui-yes")),
      h("button.plain", { autofocus: true, onclick: closeWith("") }, say("ui-no")),
    ),
  );
}

/**
 * Return the whole page of someone who is not signed in.
 * @param {Line[]} lines Why not.
 */
export function signedOut(lines) {
  return h(
    "main.signed-out",
    {},
    logo(),
    h("h1", {}, "puzzlebot"),
    h("div.card", { role: "alert" }, paragraphs(lines), h("p", {}, say("ui-get-a-link"))),
    h("a.link", { href: "join/" }, say("ui-join-a-room")),
  );
}
