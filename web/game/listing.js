// The listing step: the players write down the divisors, and say when they have them all.

import { saved } from "../lessons/saved.js";
import { announce } from "../shell/announce.js";
import { refusal } from "../shell/api.js";
import { button, messageLine, offer, relabel } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { catchTyping } from "../shell/keys.js";
import { screenState } from "../shell/state.js";
import { inWords, phrase } from "../shell/words.js";
import { FIRST_NUMBER, isGuided, mayBeGuided } from "./guide.js";
import { listedNumbers, numberPad } from "./listed-numbers.js";
import { undoControls, wayBack } from "./undo.js";

/** @import { Listed, SessionView } from "../types.js" */
/** @import { Tone } from "../shell/message.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** These are remarked on, but do not spoil a first try. */
const HARMLESS = ["unreadable", "repeat", "root_twice", "past_the_middle"];

/**
 * @typedef {object} ListingState
 * @property {SessionView} view
 * @property {Listed | null} listed what the rules said of the last addition
 * @property {boolean} told whether the players have asked for more than the nudge
 * @property {[string, Tone] | null} remark on the last thing that they tried
 */

/**
 * @param {SessionView} view
 * @returns {Screen}
 */
export function listing({ name }) {
  return { name: "listing", title: phrase("listing-title", { n: name }), layout: "fill", mount };
}

/**
 * @param {ListingState} state
 * @returns {[string, Tone] | null} null when there is no news
 */
function news({ view, listed, told, remark }) {
  if (remark) return remark;
  if (listed?.complete) {
    const praise = phrase("listing-complete", {
      n: view.name,
      count: new Set(view.link.list).size,
    });
    return [`${praise} ${listed.hint?.tell ?? ""}`, "good"];
  }
  return listed?.hint ? [told ? listed.hint.tell : listed.hint.nudge, "hint"] : null;
}

/** @param {ScreenContext} context */
async function mount(context) {
  const view = context.session.view();
  // Any other list is ready for typing at once.
  const guided = mayBeGuided(view) && (await isGuided(view));
  context.signal.throwIfAborted();
  list(context, guided);
}

/**
 * @param {ScreenContext} context
 * @param {boolean} guided a first list is tapped out, and has nothing else on its screen
 */
function list({ root, session, signal }, guided) {
  const task = `listed/${session.view().link.n}`;
  const message = messageLine();
  const settings = el("p", { class: "soft centred" });
  const entries = listedNumbers(remove, signal);
  const pad = numberPad(Number(FIRST_NUMBER), (value) => write(value, false));
  const input = el("input", {
    "aria-label": phrase("listing-box-label"),
    placeholder: phrase("listing-box-placeholder"),
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "enter",
  });
  const startGame = () => session.act({ kind: "play" });
  const more = button(phrase("listing-more"), tellMore, { icon: "hint", key: "h" });
  const done = button("", () => (state.get().listed?.complete ? startGame() : add(true)), {
    kind: "primary",
    key: "d",
  });
  const skip = button("", startGame, { kind: "quiet", key: "k" });

  const calm = { listed: null, told: false, remark: null };
  const state = screenState(/** @type {ListingState} */ ({ view: session.view(), ...calm }), draw);

  /** @param {ListingState} now */
  function draw(now) {
    const { view, listed, told } = now;
    void entries.show(view.link);
    pad.show(view.link.list);
    fill(settings, !guided && view.settings.join(" · "));
    const claim = phrase("listing-done", { alone: view.link.opponent !== null });
    relabel(done, listed?.complete ? phrase("listing-play") : claim);
    relabel(skip, view.played.length > 0 ? phrase("button-back-to-game") : phrase("listing-skip"));
    offer(skip, !listed?.complete);
    offer(more, listed?.hint && !listed.complete && !told && view.link.hints);
    const latest = news(now);
    const n = view.name;
    if (latest) message.say(...latest);
    else if (!guided) message.show(phrase("listing-task", { n }));
    else if (view.link.list.length === 0) message.show(phrase("guide-list", { n }));
    else message.show(phrase("guide-list-more", { n }));
  }

  function tellMore() {
    state.set({ told: true, remark: null });
    (guided ? done : input).focus();
    return saved({ helped: task });
  }

  /**
   * @param {string} value
   * @param {number} index
   */
  async function remove(value, index) {
    await session.act({ kind: "unlist", text: value });
    state.set({ remark: [phrase("listing-removed", { number: value }), "plain"] });
    const chips = entries.element.querySelectorAll("button");
    (chips[Math.min(index, chips.length - 1)] ?? (guided ? done : input)).focus();
  }

  /** @param {boolean} finished whether the players say that they have them all */
  async function add(finished) {
    const text = input.value.trim();
    input.value = "";
    // A second Enter must not cover what the first one brought.
    if (!text && !finished)
      return state.get().listed || state.set({ remark: [phrase("listing-empty"), "hint"] });
    await write(text, finished);
  }

  /**
   * @param {string} text
   * @param {boolean} finished
   */
  async function write(text, finished) {
    const standing = message.element.textContent;
    try {
      const { outcome } = await session.act({ kind: "list", text, done: finished, tidy: false });
      if (signal.aborted || !outcome.listed) return;
      const { added, complete, hint } = outcome.listed;
      if (added.length > 0) announce(phrase("listing-added", { numbers: inWords(added) }));
      // The same words again would look as if the button did nothing.
      const isRepeated = !text && !complete && hint?.nudge === standing;
      const notYet = phrase("listing-not-yet", { nudge: hint?.nudge ?? "" });
      state.set({ listed: outcome.listed, remark: isRepeated ? [notYet, "hint"] : null });
      const hasSlipped = hint && !HARMLESS.includes(hint.mistake);
      if (complete || hasSlipped) void saved(complete ? { finish: task } : { tried: task });
    } catch (error) {
      state.set({ remark: [refusal(error), "bad"] });
      input.value = [text, input.value].filter(Boolean).join(" ");
    }
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    input.focus();
    return add(false);
  }
  const submit = el(
    "button",
    { class: "button", type: "submit", "data-key": "a" },
    phrase("listing-add"),
  );
  const another = () => session.act({ kind: "start", n: null, skip_listing: false });
  const actions = el("div", { class: "talk-actions" }, more, wayBack(session, signal));
  const talk = el("div", { class: "talk" }, message.element, actions);
  const slate = el("div", { class: "slate" }, entries.element);
  const onward = el("div", { class: "row" }, done, skip);
  session.watch((view) => state.set({ view, ...calm }), signal);
  if (guided) {
    pad.listen(signal);
    return root.append(talk, pad.element, slate, set(onward, { class: "row centred first-list" }));
  }
  root.append(
    settings,
    el("form", { class: "number-box", onsubmit }, input, submit),
    talk,
    slate,
    el(
      "div",
      { class: "toolbar" },
      el("div", { class: "row" }, undoControls(session, signal)),
      onward,
      el(
        "div",
        { class: "row" },
        button(phrase("button-new-game"), another, { icon: "plus", key: "n" }),
      ),
    ),
  );
  catchTyping(input, signal);
  if (matchMedia("(pointer: fine)").matches) input.focus();
}
