// The first screen: pick a number and play.

import { createBoard } from "../board/board.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly, refusal } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { go, href, replaceLink } from "../shell/router.js";
import { lastGame } from "./history.js";
import { gameHref, newGame } from "./link.js";
import { downloadButton } from "./offline-file.js";
import { openOptions, opponentChoice } from "./options.js";

/** @import { Link, Picked } from "../types.js" */

/** The picture of the rules uses a number that no lesson does, so that it gives nothing away. */
const EXAMPLE = { n: "28", moves: ["14", "2"] };

/**
 * @param {AbortSignal} signal
 * @param {(picked: Picked) => void} onPick
 */
function numberBox(signal, onPick) {
  const nextSignal = latestOnly(signal);
  const echo = el("p", { id: "echo", class: "echo" });
  const input = el("input", {
    "aria-label": "Your number, or a game code",
    "aria-describedby": "echo",
    placeholder: "Any number",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  /** @param {boolean} submitted half-typed text is no mistake, so only this shows an error */
  async function read(submitted) {
    try {
      const picked = await ask("/api/page/pick", { text: input.value }, { signal: nextSignal() });
      const understood = picked.kind === "link" ? "That is a game code." : picked.echo;
      fill(echo, understood !== input.value.trim() && understood);
      set(input, { "aria-invalid": null });
      if (submitted) onPick(picked);
    } catch (error) {
      const reason = refusal(error);
      fill(echo, submitted && reason);
      set(input, { "aria-invalid": submitted && "true" });
      if (submitted) announce(reason);
    }
  }

  input.addEventListener("input", () => read(false));
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    return read(true);
  }
  const start = el("button", { class: "button primary", type: "submit" }, "Start");
  return { input, element: el("form", { class: "number-box", onsubmit }, input, start, echo) };
}

/** @param {AbortSignal} signal */
function howToPlay(signal) {
  const label = "An example on 28. Taking 14 crossed out 28 too. Taking 2 crossed out 4 too.";
  const example = createBoard({ label, small: true, aspect: 6, signal });
  void example.show(EXAMPLE);
  const steps = [
    "List all the divisors of your number.",
    "Take turns. Cross out a number and all its multiples.",
    "Whoever must take 1 loses.",
  ];
  const list = el("ol", {}, ...steps.map((step) => el("li", {}, step)));
  const words = el("div", {}, el("h2", {}, "How to play"), list);
  return el("section", { class: "card how-to-play" }, words, example.element);
}

/** @type {import("../shell/router.js").Screen} */
export const home = {
  name: "home",
  title: "Pick a number",
  layout: "narrow",
  mount({ root, opened, signal }) {
    let settings = opened.link;
    /** @param {string} n */
    const play = (n) => go(gameHref({ ...newGame(settings, n), seed: settings.seed }));
    const box = numberBox(signal, (picked) =>
      picked.kind === "link" ? go(href(Object.fromEntries(picked.keys))) : play(picked.n),
    );
    /** @param {string} n */
    const suggestion = (n) => el("button", { class: "chip", onclick: () => play(n) }, n);
    const opponent = el("div", { class: "opponent" });
    const mirrored = el("p", { class: "soft" }, "The mirrored rule is on.");

    /** @param {Partial<Link>} changes */
    function change(changes) {
      settings = { ...settings, ...changes };
      replaceLink(gameHref(settings));
      mirrored.hidden = !settings.mirrored;
    }
    function drawOpponent() {
      const choice = opponentChoice(settings.opponent, (level) => change({ opponent: level }));
      fill(opponent, choice);
    }
    function showOptions() {
      openOptions(root, settings, (changes) => {
        change(changes);
        drawOpponent();
      });
    }

    const last = lastGame();
    const leader = () => go(gameHref(settings, "share"));
    drawOpponent();
    mirrored.hidden = !settings.mirrored;
    const parts = [
      box.element,
      el("p", { id: "suggested", class: "soft" }, "Or climb these, from the first to the last:"),
      el(
        "div",
        { class: "suggested", role: "group", "aria-labelledby": "suggested" },
        opened.suggested.map(suggestion),
      ),
      el(
        "div",
        { class: "row centred" },
        opponent,
        button("Options", showOptions, { kind: "quiet", icon: "options" }),
      ),
      mirrored,
      howToPlay(signal),
      el(
        "div",
        { class: "row centred" },
        button("Puzzles and ideas", "#page=explore", { kind: "quiet", icon: "explore" }),
        button("Class link", leader, { kind: "quiet", icon: "share" }),
        downloadButton("quiet"),
        button("About", "#page=about", { kind: "quiet" }),
      ),
    ];
    if (last) root.append(button("Back to your game", gameHref(last), { icon: "undo", key: "u" }));
    root.append(...parts);
    // On a phone the keyboard would cover the suggestions.
    if (matchMedia("(pointer: fine)").matches) box.input.focus();
  },
};
