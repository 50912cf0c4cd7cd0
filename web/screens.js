// Every screen that a link's `page` key can name.

import { explore } from "./game/explore.js";
import { printScreen } from "./print/print.js";

/** @type {import("./shell/router.js").Screen[]} */
const listed = [];

export const screens = [...listed, explore(listed), printScreen];
