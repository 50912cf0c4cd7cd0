// The first screen: one question for a newcomer, and the numbers for everyone else.

import { createBoard } from "../board/board.js";
import { doneOf, onSavedElsewhere, saved } from "../lessons/saved.js";
import { student } from "../lessons/storage.js";
import { button } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { catchTyping } from "../shell/keys.js";
import { preference, setPreference } from "../shell/preferences.js";
import { go, href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { beginGuide, endGuide, FIRST_NUMBER } from "./guide.js";
import { numberBox } from "./number-box.js";
import { downloadButton } from "./offline-file.js";
import { openOptions, opponentChoice } from "./options.js";
import { openShare } from "./share.js";
import { wayBack } from "./undo.js";

/** @import { Level, SessionView } from "../types.js" */
/** @import { Kept } from "../lessons/types.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** The picture of the rules uses a number that no lesson does, so that it gives nothing away. */
const EXAMPLES = {
  standard: { n: "28", moves: ["14", "2"] },
  mirrored: { n: "28", moves: ["2", "14"], mirrored: true },
};

/** Whether the page was opened with no link, and has not yet shown its first screen. */
let isArriving = /^#?(lang=[\w-]*)?$/.test(location.hash);

/** @returns {Screen} */
export function home() {
  return { name: "home", title: phrase("home-title"), layout: "narrow", mount };
}

/** @param {ScreenContext} context */
async function mount(context) {
  const { root, heading, session, signal } = context;
  const { link, settings, way_back, back } = session.view();
  const likesAlone = preference("alone") === "yes";
  // A child who played alone yesterday must not wait today for a second player.
  const wasAlone = isArriving && likesAlone;
  isArriving = false;
  // A class link has answered the question. What an earlier student did in this tab has not.
  const isSet = settings.length > 0 || (link.opponent && !(likesAlone && link.opponent === "easy"));
  const isLeader = back || preference("projector") === "on";
  const hasChosen = isSet || isLeader || (way_back && student() === 1);
  let isNew = false;
  if (!hasChosen) {
    heading.hidden = true;
    isNew = (await saved()).is_empty;
    if (wasAlone && !isNew && !signal.aborted) await session.act({ kind: "set", opponent: "easy" });
    signal.throwIfAborted();
    heading.hidden = false;
  }

  /** @param {string} n */
  const start = (n) => session.act({ kind: "start", n, skip_listing: false });
  const box = numberBox(signal, (picked) => {
    if (picked.kind === "link") return go(picked.hash);
    return Promise.all([isNew && endGuide(), start(picked.n)]);
  });
  root.append(
    wayBack(session, signal),
    ...(isNew ? welcome : numbers)(context, box.element, start),
    otherWays(context),
  );
  catchTyping(box.input, signal);
  // On a phone the keyboard would cover the choices.
  if (!isNew && matchMedia("(pointer: fine)").matches) box.input.focus();
  else if (!hasChosen) heading.focus();
}

/** @param {Level | null | undefined} opponent */
function rememberCompany(opponent) {
  setPreference("alone", opponent ? "yes" : "");
}

/**
 * @param {ScreenContext} context
 * @param {HTMLElement} box
 * @param {(n: string) => unknown} start
 */
function welcome({ heading, session, signal }, box, start) {
  /** @param {Level | null} opponent */
  async function begin(opponent) {
    rememberCompany(opponent);
    await Promise.all([beginGuide(), session.act({ kind: "set", opponent })]);
    if (!signal.aborted) await start(FIRST_NUMBER);
  }
  const alone = button(phrase("home-alone"), () => begin("easy"), { icon: "person", key: "c" });
  const friend = button(phrase("home-friend"), () => begin(null), { icon: "people", key: "t" });
  alone.append(el("small", {}, phrase("home-alone-means")));
  friend.append(el("small", {}, phrase("home-friend-means")));
  fill(heading, phrase("home-question"));
  document.title = phrase("page-title", { screen: phrase("home-question") });
  return [
    el("div", { class: "company" }, alone, friend),
    el("p", { class: "soft" }, phrase("home-know-the-game")),
    box,
  ];
}

/**
 * @param {ScreenContext} context
 * @param {HTMLElement} box
 * @param {(n: string) => unknown} start
 */
function numbers(context, box, start) {
  const { session, signal } = context;
  const opponent = opponentChoice((changes) => {
    rememberCompany(changes.opponent);
    return session.act({ kind: "set", ...changes });
  });
  const options = button(phrase("button-options"), () => openOptions(context), {
    kind: "quiet",
    icon: "options",
    key: "o",
  });
  const settings = el("p", { class: "in-force" });
  const rules = howToPlay(signal);

  /** @param {SessionView} view */
  function draw(view) {
    if (!view.link.opponent) rememberCompany(null);
    opponent.show(view.link);
    fill(settings, view.settings.join(" · ")).hidden = view.settings.length === 0;
    return rules.show(view.link.mirrored);
  }
  session.watch(draw, signal);
  return [
    el("div", { class: "row centred" }, opponent.element, options),
    settings,
    ...ladder(context, start),
    box,
    rules.element,
  ];
}

/**
 * The suggested numbers, with a tick on each that has been won and a ring on the next.
 * @param {ScreenContext} context
 * @param {(n: string) => unknown} start
 */
function ladder({ session, signal }, start) {
  const { suggested } = session.view();
  const soFar = el("p", { id: "suggested", class: "soft" });
  const chips = suggested.map((n) => el("button", { class: "chip", onclick: () => start(n) }, n));

  /** @param {Pick<Kept, "done">} kept */
  function draw({ done }) {
    const [won, played] = [doneOf(done, "game"), doneOf(done, "friend")];
    const ticks = suggested.map((n) => won.includes(n) || played.includes(n));
    const next = suggested[ticks.lastIndexOf(true) + 1] ?? suggested[ticks.indexOf(false)];
    for (const [index, n] of suggested.entries()) {
      const name = ticks[index] && phrase("home-ticked", { n, won: won.includes(n) });
      set(chips[index], { "aria-label": name, "data-next": n === next });
      fill(chips[index], n, ticks[index] && icon("check"));
    }
    const count = ticks.filter(Boolean).length;
    fill(soFar, next ? phrase("home-ladder", { count, next }) : phrase("home-ladder-done"));
  }
  draw({ done: [] });
  void saved().then(draw);
  onSavedElsewhere(draw, signal);
  const group = { class: "suggested", role: "group", "aria-labelledby": "suggested" };
  return [soFar, el("div", group, chips)];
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

/** @param {ScreenContext} context */
function otherWays({ session, signal }) {
  const kind = "quiet";
  const record = button(phrase("progress-title"), "#", { kind, key: "g" });
  const setUp = button(phrase("set-up-title"), "#", { kind, key: "u" });
  const lead = button(phrase("lead-title"), "#", { kind, key: "r" });
  const about = button(phrase("home-about"), "#", { kind, key: "a" });
  const classLink = button(phrase("home-class-link"), () => openShare(session), { kind, key: "l" });
  session.watch(() => {
    set(record, { href: href({ page: "progress" }) });
    set(setUp, { href: href({ page: "setup" }) });
    set(lead, { href: href({ page: "lead", week: 1 }) });
    set(about, { href: href({ page: "about" }) });
  }, signal);
  const forLeaders = el("span", { class: "soft" }, phrase("home-for-leaders"));
  return el(
    "div",
    { class: "other-ways" },
    el("div", { class: "row centred" }, record, setUp, about),
    el("div", { class: "row centred" }, forLeaders, lead, classLink, downloadButton(kind)),
  );
}
