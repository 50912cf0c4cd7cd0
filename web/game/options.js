// Who plays, who starts, and by which rule.

import { button, field, segmented, toggle } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { preference, setPreference } from "../shell/preferences.js";

/** @import { Level, Link } from "../types.js" */

/** @type {{value: Level, label: string}[]} */
const LEVELS = [
  { value: "easy", label: "Easy" },
  { value: "medium", label: "Medium" },
  { value: "hard", label: "Hard" },
  { value: "perfect", label: "Perfect" },
];
const NAME_LENGTH = 16;

/**
 * @param {Level | null} opponent
 * @param {(opponent: Level | null) => unknown} onChange
 */
export function opponentChoice(opponent, onChange) {
  let level = opponent ?? "easy";
  const levels = segmented("Level", LEVELS, level, (chosen) => {
    level = chosen;
    return onChange(chosen);
  });
  const sides = [
    { value: "friend", label: "Two players" },
    { value: "computer", label: "Play the computer" },
  ];
  const side = segmented("Opponent", sides, opponent ? "computer" : "friend", (chosen) => {
    levels.element.hidden = chosen === "friend";
    return onChange(chosen === "friend" ? null : level);
  });
  levels.element.hidden = !opponent;
  return el("div", { class: "row" }, side.element, levels.element);
}

/**
 * The settings that a link carries, other than hints and undo.
 * @param {Link} link
 * @param {(changes: Partial<Link>) => unknown} onChange
 */
export function ruleChoices(link, onChange) {
  const starter = el("div");
  let { swapped } = link;
  /** @param {Level | null} opponent */
  function drawStarter(opponent) {
    const label = opponent ? "The computer starts" : "Player 2 starts";
    const flip = (/** @type {boolean} */ on) => {
      swapped = on;
      return onChange({ swapped });
    };
    fill(starter, toggle(label, swapped, flip));
  }
  drawStarter(link.opponent);
  return [
    opponentChoice(link.opponent, (opponent) => {
      drawStarter(opponent);
      return onChange({ opponent });
    }),
    starter,
    el(
      "div",
      {},
      toggle("Mirrored rule", link.mirrored, (mirrored) => onChange({ mirrored })),
      el("p", { class: "soft" }, "A move crosses out divisors, and the biggest number loses."),
    ),
  ];
}

/**
 * @param {1 | 2} seat
 * @param {() => unknown} onChange
 */
function nameField(seat, onChange) {
  const key = /** @type {const} */ (`name-${seat}`);
  const input = el("input", {
    value: preference(key),
    maxlength: NAME_LENGTH,
    placeholder: "Name",
    autocomplete: "off",
  });
  input.addEventListener("input", () => {
    setPreference(key, input.value.trim());
    return onChange();
  });
  return field(`Player ${seat}`, input);
}

/**
 * Opens the options over the screen. Each change applies at once.
 * @param {HTMLElement} root
 * @param {Link} link
 * @param {(changes: Partial<Link>) => unknown} onChange
 */
export function openOptions(root, link, onChange) {
  const names = /** @type {const} */ ([1, 2]).map((seat) => nameField(seat, () => onChange({})));
  const restarts = "A new rule or starter begins the game again.";
  const dialog = el("dialog", { "aria-label": "Options" });
  dialog.addEventListener("close", () => dialog.remove());
  const form = el(
    "div",
    { class: "stack" },
    el("h2", {}, "Options"),
    ruleChoices(link, onChange),
    el("div", { class: "names" }, names),
    el("p", { class: "soft" }, `Names stay on this device. ${link.moves?.length ? restarts : ""}`),
    button("Done", () => dialog.close(), { kind: "primary" }),
  );
  root.append(fill(dialog, form));
  dialog.showModal();
}
