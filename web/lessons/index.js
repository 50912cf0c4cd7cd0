// The lessons, grouped as Explore lists them: by what one wants to do.

import { phrase } from "../shell/words.js";
import { atlas } from "./atlas.js";
import { backwards } from "./backwards.js";
import { build } from "./build.js";
import { classList } from "./class-list.js";
import { conjectures } from "./conjectures.js";
import { nim } from "./nim.js";
import { puzzles } from "./puzzles.js";
import { same } from "./same.js";
import { strategies } from "./strategies.js";

export const groups = [
  { title: () => phrase("explore-win"), screens: [puzzles, strategies, backwards] },
  { title: () => phrase("explore-see"), screens: [classList, same, build] },
  { title: () => phrase("explore-hunt"), screens: [nim, conjectures, atlas] },
];
