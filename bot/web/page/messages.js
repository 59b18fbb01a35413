// The page's own sentences: the `ui-` messages of the bot's catalogs.

import { Refusal, request } from "./api.js";

/** @type {{language: string, messages: Record<string, string>}} */
let catalog = { language: "", messages: {} };

/** @param {string} [language] The browser's, if none is given. */
export async function useLanguage(language) {
  if (language === catalog.language) return;
  catalog = await request("GET", language ? `messages?language=${language}` : "messages");
  document.documentElement.lang = catalog.language;
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function say(key, values = {}) {
  return (catalog.messages[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Return why a request failed, in words.
 * @param {unknown} error
 * @returns {import("./types.js").Line[]}
 */
export function problemLines(error) {
  return error instanceof Refusal ? error.body.lines : [[[say("ui-offline"), "plain"]]];
}
