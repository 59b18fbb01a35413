// Where the page starts: it signs in, and says which view draws each kind of screen.

import { withRetries } from "./api.js";
import { App, HOME } from "./app.js";
import { update } from "./dom.js";
import { homeView } from "./home.js";
import { signedOut } from "./layout.js";
import { useLanguage } from "./messages.js";
import { card } from "./parts.js";
import { pickerView } from "./picker.js";
import { playView } from "./play.js";
import { signIn } from "./session.js";
import * as telegram from "./telegram.js";
import { followTelegram, followTheSystem } from "./theme.js";

/** @import { Card, View } from "./types.js" */

/** @type {Record<string, (app: App, screen: any) => View | Promise<View>>} */
const VIEWS = {
  home: homeView,
  picker: pickerView,
  play: playView,
  cards: (app) => ({
    draw: (/** @type {{cards: Card[]}} */ { cards }) => cards.map((each) => card(app, each)),
  }),
};

const root = /** @type {Element} */ (document.getElementById("app"));
/** @type {App | null} */
let app = null;

followTheSystem();
telegram.connect({ onTheme: followTelegram, onBack: () => app?.go(HOME) });
// A new link that is opened in this tab may differ only by its fragment.
addEventListener("hashchange", () => location.hash && location.reload());

const [{ session, refusal }] = await Promise.all([
  withRetries(signIn, Number.POSITIVE_INFINITY),
  withRetries(() => useLanguage(), Number.POSITIVE_INFINITY),
]);
if (session) {
  app = new App(root, session, async (app, screen) => {
    const view = VIEWS[screen.kind] ?? (await import("./room-views.js")).roomView;
    return view(app, screen);
  });
  await app.start(telegram.initData ? undefined : refusal);
} else {
  update(root, signedOut(refusal?.body.lines ?? []));
}
