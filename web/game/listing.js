// The listing step: the players write down the divisors, and say when they have them all.

import { announce } from "../shell/announce.js";
import { refusal } from "../shell/api.js";
import { button, messageLine, offer, relabel } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { catchTyping } from "../shell/keys.js";
import { screenState } from "../shell/state.js";
import { inWords, phrase } from "../shell/words.js";
import { undoControls, wayBack } from "./undo.js";

/** @import { Listed, SessionView } from "../types.js" */
/** @import { Tone } from "../shell/message.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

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
function mount({ root, session, signal }) {
  const message = messageLine();
  const settings = el("p", { class: "soft centred" });
  const entries = el("ul", { class: "entries", "aria-label": phrase("listing-label") });
  const scroller = el("div", { class: "slate-scroller" }, entries);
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
    drawEntries(view.link.list);
    fill(settings, view.settings.join(" · "));
    relabel(done, listed?.complete ? phrase("listing-play") : phrase("listing-done"));
    relabel(skip, view.played.length > 0 ? phrase("button-back-to-game") : phrase("listing-skip"));
    offer(more, listed?.hint && !listed.complete && !told && view.link.hints);
    const latest = news(now);
    const task = phrase("listing-task", { n: view.name });
    if (latest) message.say(...latest);
    else message.show(task);
  }

  /** @param {string[]} list */
  function drawEntries(list) {
    const drawn = [...entries.children].map((item) => item.textContent);
    if (drawn.join() === list.join()) return;
    const items = list.map((value, index) => {
      const chip = el(
        "button",
        { class: "chip", "aria-label": phrase("listing-remove", { number: value }) },
        value,
      );
      chip.classList.toggle("fresh", index >= drawn.length);
      return el("li", {}, set(chip, { onclick: () => remove(value, index) }));
    });
    fill(set(entries, { "--side": Math.sqrt(list.length || 1) }), items);
    if (list.length > drawn.length) scroller.scrollTop = scroller.scrollHeight;
  }

  function tellMore() {
    state.set({ told: true, remark: null });
    input.focus();
  }

  /**
   * @param {string} value
   * @param {number} index
   */
  async function remove(value, index) {
    await session.act({ kind: "unlist", text: value });
    state.set({ remark: [phrase("listing-removed", { number: value }), "plain"] });
    const chips = entries.querySelectorAll("button");
    (chips[Math.min(index, chips.length - 1)] ?? input).focus();
  }

  /** @param {boolean} finished whether the players say that they have them all */
  async function add(finished) {
    const text = input.value.trim();
    input.value = "";
    // A second Enter must not cover what the first one brought.
    if (!text && !finished)
      return state.get().listed || state.set({ remark: [phrase("listing-empty"), "hint"] });
    try {
      const { outcome } = await session.act({ kind: "list", text, done: finished, tidy: false });
      if (signal.aborted || !outcome.listed) return;
      const { added } = outcome.listed;
      if (added.length > 0) announce(phrase("listing-added", { numbers: inWords(added) }));
      state.set({ listed: outcome.listed });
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
  root.append(
    settings,
    el("form", { class: "number-box", onsubmit }, input, submit),
    el("div", { class: "talk" }, message.element, actions),
    el("div", { class: "slate" }, scroller),
    el(
      "div",
      { class: "toolbar" },
      el("div", { class: "row" }, undoControls(session, signal)),
      el("div", { class: "row" }, done, skip),
      el(
        "div",
        { class: "row" },
        button(phrase("button-new-game"), another, { icon: "plus", key: "n" }),
      ),
    ),
  );
  session.watch((view) => state.set({ view, ...calm }), signal);
  catchTyping(input, signal);
  if (matchMedia("(pointer: fine)").matches) input.focus();
}
