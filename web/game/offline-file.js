import { button } from "../shell/controls.js";
import { set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";
import { offlineFile } from "../transport/index.js";

/**
 * Offers the whole game as one file. It stays hidden in a copy that has no such file.
 * @param {"quiet"} [kind]
 */
export function downloadButton(kind) {
  const link = button(phrase("home-download"), "#", { kind, icon: "download", key: "w" });
  set(link, { hidden: true, download: "divisor-nim.html" });
  void offlineFile().then((href) => href && set(link, { href, hidden: false }));
  return link;
}
