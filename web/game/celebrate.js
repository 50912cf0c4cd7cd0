// A shower of little tiles for whoever has just won.

import { el, part, pause, prefersStillness } from "../shell/dom.js";

/** The winning move is seen first. */
const AFTER_MS = 250;
const PIECES = 44;
const COLOURS = ["--pen", "--pen", "--medal", "--prime-1", "--prime-3"];

/**
 * @param {HTMLElement} source where the shower starts. It gives the main colour, as its --pen
 */
export async function celebrate(source) {
  if (prefersStillness()) return;
  await pause(AFTER_MS);
  if (!source.isConnected) return;
  const { left, top, width, height } = source.getBoundingClientRect();
  const pen = getComputedStyle(source).getPropertyValue("--pen") || "var(--accent)";
  const pieces = Array.from({ length: PIECES }, (_, index) =>
    el("i", {
      "--colour": `var(${COLOURS[index % COLOURS.length]})`,
      "--across": (Math.random() - 0.5).toFixed(2),
      "--down": (Math.random() - 0.3).toFixed(2),
      "--lot": Math.random().toFixed(2),
    }),
  );
  const place = { "--x": `${left + width / 2}px`, "--y": `${top + height / 2}px`, "--pen": pen };
  const shower = el("div", { class: "shower", "aria-hidden": "true", ...place }, pieces);
  shower.addEventListener("animationend", ({ target }) => target === shower && shower.remove());
  part("screen").append(shower);
}
