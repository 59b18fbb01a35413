// Light or dark: as Telegram is, or else as the system is.

import * as telegram from "./telegram.js";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let isTelegrams = false;

export function followTheSystem() {
  const apply = () => {
    if (!isTelegrams) root.dataset.theme = prefersDark.matches ? "dark" : "light";
  };
  prefersDark.addEventListener("change", apply);
  apply();
}

/**
 * Take Telegram's backgrounds and text. Its button and hint colours often lack contrast.
 * @param {Record<string, string>} colours
 */
export function followTelegram(colours) {
  const card = colours.section_bg_color ?? colours.bg_color;
  const page = colours.secondary_bg_color ?? card;
  if (![card, page, colours.text_color].every((each) => /^#[0-9a-f]{6}$/i.test(each))) return;
  isTelegrams = true;
  root.dataset.theme = brightness(card) < 128 ? "dark" : "light";
  root.style.setProperty("--telegram-page", page);
  root.style.setProperty("--telegram-card", card);
  root.style.setProperty("--telegram-ink", colours.text_color);
  telegram.post("web_app_set_header_color", { color: page });
  telegram.post("web_app_set_background_color", { color: page });
}

/** @param {string} hex */
function brightness(hex) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}
