// The parts that several of a room's screens have. See bot/web/rooms/views.py.

import { h } from "./dom.js";

/** @import { Button } from "./types.js" */
/** @import { App } from "./app.js" */

/**
 * @typedef {object} Invitation
 * @property {string} link
 * @property {{size: number, path: string, label: string}} qr
 * @property {string} address
 * @property {string} code
 * @property {string} before_address
 * @property {string} before_code
 */

/** @typedef {{rank: number, points: string, names: string[], more: string}} Place */
/** @typedef {{name: string, type: string, content: string, isSaved?: boolean}} Download */

const KEPT_FOR_SAVING = 60_000; // milliseconds

/**
 * Return the host's buttons. Each gives way to another, which a double click must not press.
 * @param {App} app
 * @param {Button[]} buttons
 */
export function controls(app, buttons) {
  const draw = (/** @type {Button} */ button) => {
    const mayRepeat = button.action === "room-add-time";
    const attributes = {
      key: button.action ?? button.go,
      "data-main": button.is_main,
      "aria-busy": app.isWaitingFor(button),
      onclick: (/** @type {MouseEvent} */ { detail }) =>
        (detail < 2 || mayRepeat) && app.press(button),
    };
    return h("button.plain", attributes, button.label);
  };
  return buttons.length > 0 && h("div.buttons", {}, buttons.map(draw));
}

/** @param {Invitation} invitation */
export function invitation({ qr, address, code, before_address, before_code }) {
  const attributes = { viewBox: `0 0 ${qr.size} ${qr.size}`, role: "img", "aria-label": qr.label };
  return h(
    "div.invitation",
    {},
    h("svg.qr-code", attributes, h("path", { d: qr.path })),
    h(
      "div",
      {},
      h("p", {}, before_address),
      h("p.address", { style: `--letters: ${address.length}` }, address),
      h("p", {}, before_code),
      h("p.room-code", {}, code),
    ),
  );
}

/**
 * Return the places as steps, or as the rows of a list.
 * @param {Place[]} places
 * @param {"steps" | "rows"} look
 */
export function podium(places, look) {
  const place = (/** @type {Place} */ { rank, points, names, more }) =>
    h(
      "li",
      { key: rank, "data-place": rank },
      h(
        "div.names",
        {},
        names.map((name) => h("bdi", {}, name)),
        more && h("small", {}, more),
      ),
      h("div.step", {}, h("strong", {}, rank), h("span", {}, points)),
    );
  return places.length > 0 && h("ol.podium", { "data-look": look }, places.map(place));
}

/**
 * Save the file that came with a screen, however often that screen is drawn.
 * @param {Download | undefined} file
 */
export function saveOnce(file) {
  if (!file || file.isSaved) return;
  file.isSaved = true;
  const bytes = Uint8Array.from(atob(file.content), (each) => each.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: file.type }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_SAVING);
}
