// Cuts Nunito down to the characters that the page shows, into web/typeface/.
// Run by `npm run typeface`.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";

const SOURCE = "node_modules/@expo-google-fonts/nunito";
const OUTPUT = "web/typeface";
const CATALOGUES = "crates/club/locales";
/** By CSS weight. Nunito runs light, so each face is a step heavier. */
const FACES = { 400: "500Medium", 600: "700Bold", 700: "800ExtraBold" };
/** Numbers are written with these. */
const SIGNS = "⁰¹²³⁴⁵⁶⁷⁸⁹–…";

/** Players type their own names, so all of Latin-1 is kept. */
const latin = String.fromCharCode(...Array(256).keys());
const catalogues = readdirSync(CATALOGUES, { recursive: true })
  .filter((name) => name.endsWith(".ftl"))
  .map((name) => readFileSync(join(CATALOGUES, name), "utf8"));
const characters = [latin, SIGNS, "’“”", ...catalogues].join("");

mkdirSync(OUTPUT, { recursive: true });
copyFileSync(join(SOURCE, "LICENSE_FONT"), join(OUTPUT, "OFL.txt"));
const rules = [];
for (const [weight, face] of Object.entries(FACES)) {
  const whole = readFileSync(join(SOURCE, face, `Nunito_${face}.ttf`));
  const cut = await subsetFont(whole, characters, { targetFormat: "woff2" });
  writeFileSync(join(OUTPUT, `${weight}.woff2`), cut);
  rules.push(
    `@font-face { font-family: Nunito; font-weight: ${weight}; src: url(${weight}.woff2) }`,
  );
}
writeFileSync(join(OUTPUT, "typeface.css"), `${rules.join("\n")}\n`);
