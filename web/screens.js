// Every screen that a link's `page` key can name.

import { about } from "./game/about.js";
import { setUp } from "./game/set-up.js";
import { share } from "./game/share.js";
import { lead } from "./lead/lead.js";
import { explore } from "./lessons/explore.js";
import { groups } from "./lessons/index.js";
import { myProgress } from "./lessons/progress.js";
import { printScreen } from "./print/print.js";

const lessons = groups.flatMap((group) => group.screens);

export const screens = [
  ...lessons,
  explore(groups),
  myProgress,
  lead,
  printScreen,
  share,
  setUp,
  about,
];
