// Who plays, who starts, and by which rule.

import { latestOnly, refusal } from "../shell/api.js";
import { button, field, offer, relabel, segmented, switchTo, toggle } from "../shell/controls.js";
import { showDialog } from "../shell/dialog.js";
import { el, fill, set } from "../shell/dom.js";
import { preference, setPreference } from "../shell/preferences.js";
import { phrase } from "../shell/words.js";
import { setUpLink } from "./set-up.js";
import { pictureOf } from "./views.js";

/** @import { Changes, Level, Link, SessionView } from "../types.js" */
/** @import { ScreenContext } from "../shell/router.js" */

const NAME_LENGTH = 16;

/** @param {(changes: Changes) => unknown} onChange */
export function opponentChoice(onChange) {
  /** @type {Level} what phrase("options-computer") goes back to */
  let level = "easy";
  /** @type {{value: Level, label: string, key: string}[]} */
  const strengths = [
    { value: "easy", label: phrase("options-easy"), key: "y" },
    { value: "medium", label: phrase("options-medium"), key: "m" },
    { value: "hard", label: phrase("options-hard"), key: "h" },
    { value: "perfect", label: phrase("options-perfect"), key: "f" },
  ];
  const sides = [
    { value: "friend", label: phrase("options-two-players"), key: "t" },
    { value: "computer", label: phrase("options-computer"), key: "c" },
  ];
  const levels = segmented(phrase("options-level"), strengths, level, (opponent) =>
    onChange({ opponent }),
  );
  const side = segmented(phrase("options-opponent"), sides, "friend", (chosen) =>
    onChange({ opponent: chosen === "friend" ? null : level }),
  );
  return {
    element: el("div", { class: "row opponent" }, side.element, levels.element),
    /** @param {Link} link */
    show({ opponent }) {
      level = opponent ?? level;
      side.choose(opponent ? "computer" : "friend");
      levels.choose(level);
      offer(levels.element, opponent);
    },
  };
}

/**
 * The settings that a link carries, other than hints and undo.
 * @param {(changes: Changes) => unknown} onChange
 */
export function ruleChoices(onChange) {
  const opponent = opponentChoice(onChange);
  const starter = toggle("", false, (swapped) => onChange({ swapped }), "s");
  const rule = toggle(phrase("options-mirrored"), false, (mirrored) => onChange({ mirrored }), "r");
  const meaning = phrase("options-mirrored-meaning");
  const mirrored = el("div", {}, rule, el("p", { class: "soft" }, meaning));
  return {
    elements: [opponent.element, el("div", {}, starter), mirrored],
    mirrored,
    /** @param {Link} link */
    show(link) {
      opponent.show(link);
      relabel(starter, phrase("options-swapped", { computer: link.opponent !== null }));
      switchTo(starter, link.swapped);
      switchTo(rule, link.mirrored);
    },
  };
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
    placeholder: phrase("options-name"),
    autocomplete: "off",
    "data-words": true,
  });
  input.addEventListener("input", () => {
    setPreference(key, input.value.trim());
    return onChange();
  });
  return field(phrase("player-numbered", { number: seat }), input, seat === 1 ? "a" : "n");
}

/**
 * Opens the options over the screen. Each change applies at once.
 * @param {ScreenContext} context
 */
export function openOptions({ root, session, signal }) {
  if (root.querySelector("dialog")) return;
  const whileOpen = latestOnly(signal);
  const fault = el("p", { class: "fault", role: "status" });
  const note = el("p", { class: "soft" });
  const games = el("div", { class: "stack" });
  const earlier = el("section", { class: "stack" }, el("h3", {}, phrase("options-earlier")), games);

  /** @param {Changes} changes */
  async function change(changes) {
    try {
      await session.act({ kind: "set", ...changes });
    } catch (error) {
      draw(session.view());
      fill(fault, refusal(error));
    }
  }

  /** @param {number} round */
  function resume(round) {
    dialog.close();
    return session.act({ kind: "resume", round });
  }

  /** @param {SessionView} view */
  function draw(view) {
    choices.show(view.link);
    set(setUp, { href: setUpLink(view) });
    offer(choices.mirrored, !view.chosen);
    fill(fault);
    fill(note, phrase("options-note", { playing: view.step === "playing" }));
    earlier.hidden = view.earlier.length === 0;
    const ways = view.earlier.map(({ round, summary }, index) =>
      button(summary, () => resume(round), { icon: "undo", key: "bgikl"[index] }),
    );
    fill(games, ways);
  }

  const choices = ruleChoices(change);
  const names = /** @type {const} */ ([1, 2]).map((seat) => nameField(seat, () => change({})));
  const done = button(phrase("options-done"), () => dialog.close(), { kind: "primary", key: "d" });
  const setUp = button(phrase("set-up-title"), "#", { key: "u" });
  const tools = el("div", { class: "row" }, setUp, pictureOf(session, "v"));
  const form = el(
    "div",
    { class: "stack" },
    el("div", { class: "dialog-head" }, el("h2", {}, phrase("button-options")), done),
    choices.elements,
    fault,
    el("div", { class: "names" }, names),
    note,
    session.view().step === "playing" && tools,
    earlier,
  );
  const dialog = el("dialog", { "aria-label": phrase("button-options") }, form);
  dialog.addEventListener("close", () => whileOpen());
  session.watch(draw, whileOpen());
  showDialog(dialog);
}
