// Cuts Nunito down to the characters that the page shows, into web/typeface/.
// Run by `npm run typeface`.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";

const SOURCE = "node_modules/@expo-google-fonts/nunito";
const OUTPUT = "web/typeface";
const CATALOGUES = "crates/club/locales";
/** As web/styles/typeface.css names them. */
const FACES = { regular: "500Medium", bold: "700Bold", heavy: "800ExtraBold" };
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
for (const [name, face] of Object.entries(FACES)) {
  const whole = readFileSync(join(SOURCE, face, `Nunito_${face}.ttf`));
  const cut = await subsetFont(whole, characters, { targetFormat: "woff2" });
  writeFileSync(join(OUTPUT, `${name}.woff2`), cut);
}
