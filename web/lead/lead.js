// Run the week: the list of an hour's steps, and the place to stop. bar.js shows a step itself.

import { orderKeys, readOrder, weekAndLevel } from "../print/order.js";
import { latestOnly, refusal } from "../shell/api.js";
import { button, disclosure } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { turnByKeys } from "../shell/keys.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { leadLink, linkedStep, loadHour, openStep, turn, withBold } from "./hour.js";

/** @import { Hour } from "./hour.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/** @type {Screen} */
export const lead = {
  name: "lead",
  get title() {
    return phrase("lead-title");
  },
  mount,
};

/** @param {ScreenContext} context */
async function mount(context) {
  const { root, heading, params, signal, setParams } = context;
  const body = el("div", { class: "stack" });
  const nextSignal = latestOnly(signal);
  const choices = weekAndLevel(readOrder(params), (changes) => {
    setParams({ ...orderKeys({ ...readOrder(params), ...changes }), step: null });
    return show();
  });
  root.append(choices, body);

  async function show() {
    const stop = nextSignal();
    // Until the week that was chosen has come, Start would open the one before.
    body.inert = true;
    try {
      const hour = await loadHour(params, stop);
      stop.throwIfAborted();
      const step = linkedStep(hour, params);
      const answered = params.get("answer") === "on";
      if (step) return await openStep(hour, step, { answered, replace: true });
      const hasStopped = params.get("step") === "stop";
      choices.hidden = hasStopped;
      if (hasStopped) fill(heading, phrase("lead-stop"));
      fill(body, hasStopped ? stopping(hour, stop) : overview(hour, stop));
    } catch (error) {
      if (stop.aborted) return;
      const toPrint = el("a", { href: printLink(readOrder(params)) }, phrase("lead-print"));
      fill(body, el("p", { role: "alert" }, refusal(error)), el("p", {}, toPrint));
    }
    body.inert = false;
  }
  return show();
}

/** @param {Hour["order"]} order */
function printLink(order) {
  return href({ page: "print", ...orderKeys(order) });
}

/**
 * @param {Hour} hour
 * @param {AbortSignal} signal
 */
function overview(hour, signal) {
  const start = button(phrase("lead-start"), () => turn(hour, null, 1), {
    kind: "primary",
    key: "n",
  });
  const print = button(phrase("lead-print"), printLink(hour.order), { icon: "print", key: "o" });
  turnByKeys(el("span"), start, signal);
  const rules = hour.rules.map((rule) => el("li", {}, withBold(rule)));
  const plan = el(
    "section",
    { class: "card stack" },
    el("h2", {}, hour.question),
    stepList(hour, true),
    el("p", { class: "stop-line" }, phrase("lead-stop")),
    disclosure(phrase("key-extras"), "y", stepList(hour, false)),
  );
  const before = el(
    "section",
    { class: "stack" },
    el("div", { class: "row print-downloads" }, print, start),
    el("p", { class: "soft" }, phrase("lead-how")),
    el("h2", {}, phrase("key-rules")),
    el("ol", { class: "game-rules" }, rules),
  );
  return [el("div", { class: "print-columns" }, plan, before)];
}

/**
 * @param {Hour} hour
 * @param {AbortSignal} signal
 */
function stopping(hour, signal) {
  const back = button(phrase("lead-previous"), () => turn(hour, "stop", -1), {
    icon: "back",
    key: "b",
  });
  const next = button(phrase("lead-next"), () => turn(hour, "stop", 1), { key: "n" });
  turnByKeys(back, next, signal);
  const all = button(phrase("lead-steps"), leadLink(hour.order), { kind: "quiet", key: "a" });
  return [
    el("p", { class: "lead" }, phrase("lead-spare")),
    el("div", { class: "card" }, stepList(hour, false)),
    el("div", { class: "row centred" }, all, back, next),
  ];
}

/**
 * @param {Hour} hour
 * @param {boolean} core or else the extras
 */
function stepList({ steps, order }, core) {
  const listed = steps.filter((step) => step.core === core);
  const items = listed.map(({ number, title, needs }) => {
    const link = el("a", { href: leadLink(order, { step: number }) }, title);
    return el("li", { value: number }, link, " ", el("span", { class: "soft" }, needs));
  });
  return el("ol", { class: "lead-steps" }, items);
}
