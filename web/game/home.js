// The first screen: pick a number and play.

import { createBoard } from "../board/board.js";
import { announce } from "../shell/announce.js";
import { ask, latestOnly, refusal } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { catchTyping } from "../shell/keys.js";
import { go, href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { downloadButton } from "./offline-file.js";
import { openOptions, opponentChoice } from "./options.js";
import { openShare } from "./share.js";
import { wayBack } from "./undo.js";

/** @import { Picked, SessionView } from "../types.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** The picture of the rules uses a number that no lesson does, so that it gives nothing away. */
const EXAMPLES = {
  standard: { n: "28", moves: ["14", "2"] },
  mirrored: { n: "28", moves: ["2", "14"], mirrored: true },
};

/**
 * @param {AbortSignal} signal
 * @param {(picked: Picked) => unknown} onPick
 */
function numberBox(signal, onPick) {
  const nextSignal = latestOnly(signal);
  const echo = el("p", { id: "echo", class: "echo" });
  const input = el("input", {
    "aria-label": phrase("home-box-label"),
    "aria-describedby": "echo",
    placeholder: phrase("home-box-placeholder"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  /** @param {boolean} submitted half-typed text is no mistake, so only this shows an error */
  async function read(submitted) {
    try {
      const picked = await ask("/api/page/pick", { text: input.value }, { signal: nextSignal() });
      const understood = picked.kind === "link" ? phrase("home-is-code") : picked.echo;
      fill(echo, understood !== input.value.trim() && understood);
      set(input, { "aria-invalid": null });
      if (submitted) await onPick(picked);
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
  const start = el(
    "button",
    { class: "button primary", type: "submit", "data-key": "s" },
    phrase("home-start"),
  );
  return { input, element: el("form", { class: "number-box", onsubmit }, input, start, echo) };
}

/** @param {AbortSignal} signal */
function howToPlay(signal) {
  const board = createBoard({ label: "", small: true, aspect: 6, signal });
  const list = el("ol");
  const words = el("div", {}, el("h2", {}, phrase("home-how-to-play")), list);
  return {
    element: el("section", { class: "card how-to-play" }, words, board.element),
    /** @param {boolean} mirrored */
    show(mirrored) {
      const steps = [
        phrase("home-rule-list"),
        phrase("home-rule-turns", { mirrored }),
        phrase("home-rule-end", { mirrored }),
      ];
      fill(list, ...steps.map((step) => el("li", {}, step)));
      set(board.element, { "aria-label": phrase("home-example", { mirrored }) });
      return board.show(mirrored ? EXAMPLES.mirrored : EXAMPLES.standard);
    },
  };
}

/** @returns {Screen} */
export function home() {
  return { name: "home", title: phrase("home-title"), layout: "narrow", mount };
}

/** @param {ScreenContext} context */
function mount(context) {
  const { root, session, signal } = context;
  /** @param {string} n */
  const start = (n) => session.act({ kind: "start", n, skip_listing: false });
  const box = numberBox(signal, (picked) =>
    picked.kind === "link" ? go(picked.hash) : start(picked.n),
  );
  /** @param {string} n */
  const suggestion = (n) => el("button", { class: "chip", onclick: () => start(n) }, n);
  const opponent = opponentChoice((changes) => session.act({ kind: "set", ...changes }));
  const settings = el("p", { class: "in-force" });
  const rules = howToPlay(signal);
  const about = button(phrase("home-about"), "#", { kind: "quiet", key: "a" });

  /** @param {SessionView} view */
  function draw(view) {
    opponent.show(view.link);
    fill(settings, view.settings.join(" · ")).hidden = view.settings.length === 0;
    set(about, { href: href({ page: "about" }) });
    return rules.show(view.link.mirrored);
  }

  root.append(
    wayBack(session, signal),
    box.element,
    el("p", { id: "suggested", class: "soft" }, phrase("home-ladder")),
    el(
      "div",
      { class: "suggested", role: "group", "aria-labelledby": "suggested" },
      session.view().suggested.map(suggestion),
    ),
    el(
      "div",
      { class: "row centred" },
      opponent.element,
      button(phrase("button-options"), () => openOptions(context), {
        kind: "quiet",
        icon: "options",
        key: "o",
      }),
    ),
    settings,
    rules.element,
    el(
      "div",
      { class: "row centred" },
      button(phrase("home-class-link"), () => openShare(session), {
        kind: "quiet",
        icon: "share",
        key: "l",
      }),
      downloadButton("quiet"),
      about,
    ),
  );
  session.watch(draw, signal);
  catchTyping(box.input, signal);
  // On a phone the keyboard would cover the suggestions.
  if (matchMedia("(pointer: fine)").matches) box.input.focus();
}
