// The lessons, in the order in which Explore lists them.

import { atlas } from "./atlas.js";
import { backwards } from "./backwards.js";
import { classList } from "./class-list.js";
import { conjectures } from "./conjectures.js";
import { puzzles } from "./puzzles.js";
import { same } from "./same.js";
import { strategies } from "./strategies.js";

export const screens = [puzzles, strategies, classList, same, backwards, conjectures, atlas];
