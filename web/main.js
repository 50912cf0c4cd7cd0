import { home } from "./game/home.js";
import { listing } from "./game/listing.js";
import { play } from "./game/play.js";
import { tooLarge } from "./game/too-large.js";
import { screens } from "./screens.js";
import { drawMasthead } from "./shell/masthead.js";
import { watchForTrouble } from "./shell/notices.js";
import { startRouter } from "./shell/router.js";

/**
 * The step of the game that a link has reached.
 * @param {import("./types.js").Opened} opened
 */
function gameScreen({ link, name, too_large }) {
  if (!link.n || !name) return home;
  if (too_large) return tooLarge(link.n, name);
  return link.moves ? play(link.n, name) : listing(link.n, name);
}

watchForTrouble();
drawMasthead();
void startRouter(screens, gameScreen);
