// The listing step: the players write down the divisors, and say when they have them all.

import { announce } from "../shell/announce.js";
import { ask, refusal } from "../shell/api.js";
import { button, messageLine } from "../shell/controls.js";
import { el, fill, set } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { counted, inWords } from "../shell/words.js";
import { keepHistory } from "./history.js";
import { gameHref, newGame } from "./link.js";

/** @import { Link, ListingHint } from "../types.js" */

/**
 * @param {string} n
 * @param {string} name
 * @returns {import("../shell/router.js").Screen}
 */
export function listing(n, name) {
  return {
    name: "listing",
    title: `List the divisors of ${name}`,
    layout: "fill",
    mount: (context) => mount(context, n, name),
  };
}

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {string} n
 * @param {string} name
 */
function mount({ root, opened, signal }, n, name) {
  const history = keepHistory(opened.link, signal, draw);
  const message = messageLine();
  const entries = el("ul", { class: "entries", "aria-label": "Your list" });
  const input = el("input", {
    "aria-label": "Divisors to add",
    placeholder: "A divisor",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "enter",
  });
  const startGame = () => go(gameHref({ ...history.link(), list: [], moves: [] }));
  const more = button("Tell me more", tellMore, { icon: "hint", key: "h" });
  const done = button("We have them all", () => submit(true), { kind: "primary", key: "d" });
  const play = button("Play", startGame, { kind: "primary", key: "d" });
  const skip = button("Skip the list", startGame, { kind: "quiet", key: "s" });

  /** @type {ListingHint | null} */
  let hint = null;
  /** @type {string[]} */
  let drawn = opened.link.list;
  /** Requests take turns, so that fast typing loses nothing. */
  let queue = Promise.resolve();

  /** @param {Link} link */
  function draw({ list }) {
    const items = list.map((value, index) => {
      const chip = el("button", { class: "chip", "aria-label": `${value}, remove` }, value);
      set(chip, { onclick: () => remove(index) }).classList.toggle("fresh", index >= drawn.length);
      return el("li", {}, chip);
    });
    fill(set(entries, { "--side": Math.sqrt(list.length || 1) }), items);
    drawn = list;
    offer(null, false);
    message.show(
      `A divisor goes into ${name} with nothing left over. How will you know when you have them all?`,
    );
  }

  /**
   * @param {ListingHint | null} next
   * @param {boolean} complete
   */
  function offer(next, complete) {
    hint = next;
    more.hidden = !hint || complete || !opened.link.hints;
    done.hidden = complete;
    skip.hidden = complete;
    play.hidden = !complete;
  }

  function tellMore() {
    if (hint) message.say(hint.tell, "hint");
    more.hidden = true;
    input.focus();
  }

  /** @param {number} index */
  function remove(index) {
    const { list } = history.link();
    history.change({ list: list.filter((_, each) => each !== index) });
    message.say(`Removed ${list[index]}.`);
    entries.querySelectorAll("button")[Math.min(index, list.length - 2)]?.focus();
    if (list.length === 1) input.focus();
  }

  /** @param {boolean} finished whether the players say that they have them all */
  function submit(finished) {
    const add = input.value.trim() || null;
    input.value = "";
    const sending = queue.then(() => send(add, finished));
    queue = sending.catch(() => {});
    return sending;
  }

  /**
   * @param {string | null} add
   * @param {boolean} finished
   */
  async function send(add, finished) {
    if (!add && !finished) return message.say("Type a divisor first.", "hint");
    const before = history.link().list;
    let state;
    try {
      state = await ask("/api/page/list", { n, list: before, add, done: finished }, { signal });
    } catch (error) {
      message.say(refusal(error), "bad");
      input.value = [add, input.value].filter(Boolean).join(" ");
      return;
    }
    const added = state.list.slice(before.length);
    history.change({ list: [...history.link().list, ...added] });
    entries.scrollTop = entries.scrollHeight;
    if (added.length > 0) announce(`Added ${inWords(added)}.`);
    offer(state.hint, state.complete);
    if (state.complete) {
      const total = counted(new Set(state.list).size, "divisor");
      message.say(`Yes, that is all of them! ${name} has ${total}. ${hint?.tell ?? ""}`, "good");
      play.focus();
    } else if (hint) {
      message.say(hint.nudge, "hint");
    }
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    input.focus();
    return submit(false);
  }
  const add = el("button", { class: "button", type: "submit" }, "Add");
  const another = () => go(gameHref(newGame(history.link(), null)));
  draw(opened.link);
  root.append(
    el("form", { class: "number-box", onsubmit }, input, add),
    el("div", { class: "talk" }, message.element, more),
    el("div", { class: "slate" }, entries),
    el(
      "div",
      { class: "toolbar" },
      el("div", { class: "row" }, history.buttons),
      el("div", { class: "row" }, done, play, skip),
      el("div", { class: "row" }, button("New game", another, { icon: "plus", key: "n" })),
    ),
  );
  if (matchMedia("(pointer: fine)").matches) input.focus();
}
