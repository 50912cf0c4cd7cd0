import { button, relabel } from "./controls.js";
import { el, fill, part, set, svg } from "./dom.js";
import { icon } from "./icons.js";
import { projectorButton } from "./projector.js";
import { href, lastPlace, switchLanguage } from "./router.js";
import { language, languages, phrase } from "./words.js";

function logo() {
  /** @type {(x: number, y: number, colour: string) => SVGElement} */
  const square = (x, y, colour) =>
    svg("rect", { x, y, width: 14, height: 14, rx: 4, fill: colour });
  const pen = { stroke: "var(--player-1)", "stroke-width": 4, "stroke-linecap": "round" };
  return svg(
    "svg",
    { viewBox: "0 0 32 32", "aria-hidden": "true" },
    square(1, 1, "var(--medal)"),
    square(17, 17, "var(--medal)"),
    square(1, 17, "var(--poison)"),
    svg("path", { d: "M19 13 29 3", ...pen }),
  );
}

/** A quiet button to look at, and the device's own menu to use. */
function languageSwitch() {
  const menu = el("select");
  menu.addEventListener("change", () => switchLanguage(menu.value));
  const name = el("span", { "aria-hidden": "true" });
  const element = el(
    "div",
    { class: "button quiet compact language" },
    icon("language"),
    name,
    menu,
  );
  function draw() {
    const options = languages().map(({ lang, name }) => el("option", { lang, value: lang }, name));
    fill(set(menu, { "aria-label": phrase("masthead-language") }), options).value = language();
    fill(name, phrase("language-name"));
  }
  return { element, draw };
}

/**
 * Makes the masthead, and gives the function that fits it to the session and the language.
 * @param {import("./router.js").Screen[]} screens
 * @returns {(view: import("../types.js").SessionView) => void}
 */
export function drawMasthead(screens) {
  const brand = el("a", { class: "brand", "data-key": "j" }, logo(), el("span"));
  const wayOut = button("", "#", { icon: "back", key: "j" });
  wayOut.classList.add("way-out");
  const quiet = /** @type {const} */ ({ kind: "quiet", compact: true });
  const explore = button("", "#", { ...quiet, icon: "explore", key: "e" });
  const print = button("", "#", { ...quiet, icon: "print", key: "z" });
  const [projector, choice] = [projectorButton(), languageSwitch()];
  const nav = el("nav", {}, explore, print, projector, choice.element);
  let drawn = "";
  return ({ standing, back, places }) => {
    // A redraw would close the menu of languages, so a mere move must not cause one.
    const wanted = JSON.stringify([standing, back, places.print, language()]);
    if (wanted === drawn) return;
    drawn = wanted;
    const title = screens.find(({ name }) => name === back?.page)?.title;
    if (title) relabel(set(wayOut, { href: back?.hash }), phrase("masthead-back", { title }));
    relabel(set(brand, { href: href({}) }), phrase("brand"));
    relabel(set(explore, { href: href({ page: "explore" }) }), phrase("masthead-explore"));
    relabel(set(print, { href: lastPlace("print") }), phrase("masthead-print"));
    relabel(projector, phrase("masthead-projector"));
    choice.draw();
    set(nav, { "aria-label": phrase("masthead-label") });
    set(part("notices"), { "aria-label": phrase("notices-label") });
    document
      .querySelector("[name=description]")
      ?.setAttribute("content", phrase("page-description"));
    if (!nav.isConnected) fill(part("masthead"), brand, nav);
    const [leaving, coming] = title ? [brand, wayOut] : [wayOut, brand];
    leaving.replaceWith(coming);
  };
}
