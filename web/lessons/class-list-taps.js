// Find every divisor by tapping: the child chooses which numbers to try, and when to stop.

import { button, enable } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { openLesson } from "./lesson.js";
import { answerOrExplain, remarkLine } from "./parts.js";
import { chip, createRectangle } from "./rectangle.js";
import { createTapPad } from "./tap-pad.js";

/** @param {import("../shell/router.js").ScreenContext} context */
export async function tapping(context) {
  const lesson = await answerOrExplain(context, openLesson(context, "/api/page/taps"));
  if (!lesson) return;
  const { act } = lesson;
  const { n, pad: offered } = lesson.view();

  const rectangle = createRectangle(n);
  const pad = createTapPad(offered.length, (tap) => act({ tap }));
  const found = el("ul", { class: "chips", "aria-label": phrase("class-list-so-far") });
  const message = remarkLine();
  const undo = button(phrase("lesson-undo"), () => act("undo"), {
    icon: "undo",
    compact: true,
    key: "u",
    repeats: true,
  });
  const done = button(phrase("taps-done"), () => act("check"), { kind: "primary", key: "d" });
  const play = button(phrase("lesson-play"), href({ n, moves: "" }), { kind: "primary", key: "g" });
  const stage = el("div", { class: "stage tapping" }, pad.element, rectangle.element, found);
  const pager = el("div", { class: "pager" }, undo, done, play);
  context.root.append(stage, el("div", { class: "dock" }, message.element, pager));

  lesson.watch(({ view, remark }) => {
    pad.show(view.pad);
    rectangle.show(view.rectangle);
    fill(found, view.found.map(chip));
    message.draw(remark);
    enable(undo, view.can_undo);
    enable(done, !view.is_done);
    play.hidden = !view.is_done;
  });
}
