import { explore } from "./game/explore.js";
import { screens } from "./screens.js";
import { drawMasthead } from "./shell/masthead.js";
import { watchForTrouble } from "./shell/notices.js";
import { startRouter } from "./shell/router.js";

watchForTrouble();
drawMasthead();
void startRouter(screens, () => explore(screens));
