// The bar over a step of Run the week: its question, its hidden answer, and the way on.
// The screen under it is an ordinary one, which knows nothing of the bar.

import { announce } from "../shell/announce.js";
import { latestOnly } from "../shell/api.js";
import { button, enable, offer, relabel } from "../shell/controls.js";
import { el, fill, isTyping, part, set } from "../shell/dom.js";
import { outerAddress, replaceOuterAddress } from "../shell/router.js";
import { language, phrase } from "../shell/words.js";
import { beside, leadLink, linkedStep, loadHour, openStep, turn, withBold } from "./hour.js";

/** @import { LeaderStep } from "../print/types.js" */
/** @import { Hour } from "./hour.js" */

/**
 * Makes the bar, and gives the function that fits it to the address.
 * @returns {(view: import("../types.js").SessionView) => unknown}
 */
export function drawLeadBar() {
  const nextSignal = latestOnly();
  /** @type {{hour: Hour, step: LeaderStep, answered: boolean} | null} */
  let shown = null;
  let drawn = "";
  let isNested = false;

  const all = button("", "#", { kind: "quiet" });
  const tipsButton = button("", () => showTips(Boolean(tips.hidden)), { kind: "quiet" });
  const answerButton = button("", flipAnswer, { icon: "hint" });
  const back = button("", () => move(-1), { icon: "back" });
  const next = button("", () => move(1), { kind: "primary" });
  const [title, question] = [el("p", { class: "step" }), el("p", { class: "step-question" })];
  const [activity, answer] = [el("p", { class: "soft" }), el("p", { class: "step-answer" })];
  const tips = el("div", { class: "step-tips", hidden: true });
  const controls = el("div", { class: "row" }, tipsButton, answerButton, back, next);
  const head = el("div", { class: "step-head" }, all, title, controls);
  const bar = el("section", { id: "lead", hidden: true }, head, question, activity, answer, tips);
  part("screen").before(bar);
  addEventListener("keydown", onKey, true);

  /**
   * A clicker turns any pages of the screen under the bar, and then the steps. The arrows belong to
   * that screen once the focus is in it.
   * @param {KeyboardEvent} event
   */
  function onKey(event) {
    const { key, altKey, ctrlKey, metaKey, repeat } = event;
    if (!shown || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    const hasArrows = !isTyping(event) && bar.contains(document.activeElement);
    /** @type {Record<string, HTMLElement | undefined>} */
    const keys = {
      PageUp: back,
      PageDown: next,
      ...(hasArrows && { ArrowLeft: back, ArrowRight: next }),
    };
    const control = keys[key];
    if (!control) return;
    event.preventDefault();
    if (repeat) return;
    control.focus();
    (pageTurner(control === next ? "PageDown" : "PageUp") ?? control).click();
  }

  /** @param {1 | -1} by */
  function move(by) {
    if (!shown) return;
    const { hour, step } = shown;
    // A second press may come before the screen does, and counts from the step that is on its way.
    const to = beside(hour, step, by);
    if (to && to !== "stop") shown = { hour, step: to, answered: false };
    return turn(hour, step, by);
  }

  /** @param {boolean} on */
  function showTips(on) {
    tips.hidden = !on;
    set(tipsButton, { "aria-expanded": String(on) });
    if (on) announce(`${tips.textContent}`);
  }

  function flipAnswer() {
    if (!shown) return;
    const { hour, step } = shown;
    const answered = !shown.answered;
    if (step.script.answer_screen) return openStep(hour, step, { answered });
    // The game under the bar goes on.
    replaceOuterAddress(
      leadLink(hour.order, { step: step.number, answer: answered ? "on" : null }),
    );
    return draw();
  }

  /** @param {NonNullable<typeof shown>} now */
  function fillIn({ hour, step, answered }) {
    const { number, needs, script } = step;
    relabel(set(all, { href: leadLink(hour.order) }), phrase("lead-steps"));
    relabel(tipsButton, phrase("lead-tips"));
    relabel(set(answerButton, { "aria-expanded": String(answered) }), phrase("lead-answer"));
    relabel(back, phrase("lead-previous"));
    relabel(next, phrase("lead-next"));
    enable(next, step !== hour.steps.at(-1));
    fill(title, el("b", {}, phrase("lead-step", { number, title: step.title })), " ", needs);
    fill(question, sentences(script.question));
    fill(set(activity, { hidden: answered }), withBold(script.activity));
    fill(set(answer, { hidden: !answered }), answered && withBold(script.answer));
    offer(tipsButton, script.tips);
    /** @type {(label: string, text?: string) => HTMLElement} */
    const tip = (label, text) => el("p", {}, el("b", {}, `${label}: `), text);
    const [stuck, quick] = [phrase("lead-stuck"), phrase("lead-quick")];
    fill(tips, tip(stuck, script.tips?.stuck), " ", tip(quick, script.tips?.quick));
    showTips(false);
    announce(`${(answered ? answer : question).textContent}`);
  }

  /** The masthead gives its room to the question, unless it has the way back to a lesson. */
  function fitMasthead() {
    part("masthead").hidden = shown !== null && !isNested;
  }

  async function draw() {
    const address = outerAddress();
    const wanted = `${address} ${language()}`;
    if (wanted === drawn) return;
    drawn = wanted;
    const signal = nextSignal();
    const params = new URLSearchParams(address?.slice(1));
    const hour = address ? await loadHour(params, signal) : null;
    if (signal.aborted) return;
    const step = hour && linkedStep(hour, params);
    shown = hour && step ? { hour, step, answered: params.get("answer") === "on" } : null;
    const appears = bar.hidden;
    const opens = new URLSearchParams(shown?.step.script.screen).get("page");
    set(bar, { hidden: !shown, "aria-label": phrase("lead-title"), "data-opens": opens });
    fitMasthead();
    if (shown) fillIn(shown);
    if (shown && appears) next.focus();
  }

  return async ({ back }) => {
    isNested = (back?.page ?? "lead") !== "lead";
    fitMasthead();
    await draw();
  };
}

/**
 * The control that a key would press on the screen under the bar, if that has a page to turn.
 * @param {"PageUp" | "PageDown"} key
 */
function pageTurner(key) {
  const control = document.querySelector(`#screen:not([inert]) [data-turns="${key}"]`);
  const isLive = control instanceof HTMLElement && control.offsetParent !== null;
  return isLive && !control.hasAttribute("aria-disabled") ? control : null;
}

/**
 * Keeps each question whole, so that a line breaks between two and not inside one.
 * @param {string} text
 */
function sentences(text) {
  return text.split(/(?<=\?) /).flatMap((each) => [el("span", {}, withBold(each)), " "]);
}
