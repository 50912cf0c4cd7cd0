// Finds text that is untranslated, cut off or overlapping. It is written for the made-up language.

/** Runs in the page, and so is one function. */
export function textFaults() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const styleOf = (element) => getComputedStyle(element);
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

  // The made-up language has no plain vowel. A lone letter names a sheet or a key.
  function checkWords(text) {
    const words = text.match(/\p{L}{2,}/gu) ?? [];
    if (words.some((word) => /[aeiou]/i.test(word))) faults.add(`untranslated: ${text}`);
  }

  /** The box of each line's letters, without the room above and below them. */
  function linesOf(node) {
    const range = document.createRange();
    range.selectNode(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height * 0.22, bottom: bottom - height * 0.22 };
      });
  }

  const isWithin = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  /** Whether a line is in sight. One that only a scroll bar hides is no fault. */
  function checkLine(line, element, text) {
    for (const holder of ancestors(element)) {
      if (isWithin(line, holder.getBoundingClientRect())) continue;
      const { overflowX } = styleOf(holder);
      const isFrame = holder.matches(".button, button:not(.tile), .seat, .message, .card, body");
      if (isFrame || /hidden|clip/.test(overflowX)) faults.add(`cut off: ${text}`);
      if (overflowX !== "visible") return false;
    }
    return true;
  }

  /** A box shows only as much of its placeholder, or its chosen option, as fits. */
  function checkBox(box) {
    const text = box.selectedOptions?.[0]?.text ?? (box.value ? "" : box.placeholder);
    const [style, pen] = [styleOf(box), document.createElement("canvas").getContext("2d")];
    const { fontWeight, fontSize } = box.placeholder
      ? getComputedStyle(box, "::placeholder")
      : style;
    pen.font = `${fontWeight} ${fontSize} ${style.fontFamily}`;
    const padding = Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
    if (pen.measureText(text).width > box.clientWidth - padding + 1) faults.add(`cut off: ${text}`);
  }

  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    ancestors(element).every((each) => styleOf(each).clipPath === "none");

  checkWords(document.title);
  const lines = [];
  for (const element of scope.querySelectorAll(":not(script, noscript, textarea)")) {
    if (element.closest("[translate=no], [lang]:not(html)")) continue;
    for (const name of ["aria-label", "title", "placeholder", "alt", "data-avoid"]) {
      checkWords(element.getAttribute(name) ?? "");
    }
    if (element.matches("input, select") && isSeen(element)) checkBox(element);
    for (const node of element.childNodes) {
      const text = node.nodeType === Node.TEXT_NODE && node.data.trim();
      if (!text) continue;
      checkWords(text);
      if (!isSeen(element)) continue;
      // What is pinned to the window is meant to cover what scrolls under it.
      const layer = ancestors(element).find((each) => /sticky|fixed/.test(styleOf(each).position));
      for (const line of linesOf(node).filter((each) => checkLine(each, element, text))) {
        const other = lines.find((each) => each.layer === layer && overlap(each, line));
        if (other) faults.add(`overlapping: ${other.text} and ${text}`);
        lines.push({ ...line, layer, text });
      }
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
