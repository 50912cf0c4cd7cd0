import { home } from "./game/home.js";
import { listing } from "./game/listing.js";
import { play } from "./game/play.js";
import { review } from "./game/review.js";
import { tooLarge } from "./game/too-large.js";
import { drawLeadBar } from "./lead/bar.js";
import { screens } from "./screens.js";
import { el, fill, part, pause } from "./shell/dom.js";
import { ignoreSecondClicks } from "./shell/double-click.js";
import { keepPastedLinesApart, submitFormsByHand } from "./shell/forms.js";
import { followLanguage } from "./shell/language.js";
import { drawMasthead } from "./shell/masthead.js";
import { watchForTrouble } from "./shell/notices.js";
import { LONGEST_SENT, startRouter } from "./shell/router.js";
import { createSession, rehearse } from "./shell/session.js";
import { isOfflineFile } from "./transport/wasm.js";

/** By then the first screen has been drawn. */
const SETTLED_MS = 300;
const STEPS = { picking: home, too_large: tooLarge, listing, playing: play, review };

// The faces load while the first call is answered, and not one by one as they are met.
for (const face of document.fonts) face.load().catch(() => {});

async function start() {
  watchForTrouble();
  ignoreSecondClicks();
  submitFormsByHand();
  keepPastedLinesApart();
  const [masthead, leadBar] = [drawMasthead(screens), drawLeadBar()];
  await startRouter({
    session: createSession(),
    screens,
    gameScreen: (view) => STEPS[view.step](view),
    drawLinks(view) {
      masthead(view);
      leadBar(view);
    },
  });
  if (isOfflineFile()) await pause(SETTLED_MS).then(rehearse);
}

// Without the catalogue there is no word to draw, only the reason why it did not come.
followLanguage(location.hash.slice(0, LONGEST_SENT)).then(start, (error) =>
  fill(part("screen"), el("p", { role: "alert" }, error.message)),
);
