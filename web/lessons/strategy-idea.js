// The idea behind a step of Strategies.

import { button } from "../shell/controls.js";
import { href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { explain } from "./pages.js";
import { upButton } from "./parts.js";
import { finish, linkTo } from "./strategy-progress.js";

/** @import { Stage } from "./types.js" */

/**
 * @param {import("../shell/router.js").ScreenContext} context
 * @param {Stage} stage
 * @param {Stage | undefined} following
 */
export function idea(context, stage, following) {
  const onward = following
    ? button(phrase("strategy-next"), linkTo(following), { kind: "primary", key: "s" })
    : button(phrase("strategy-hunt"), href({ page: "atlas" }), { kind: "primary", key: "s" });
  return explain(context, {
    title: stage.idea,
    pages: stage.pages,
    view: "grid",
    up: upButton(phrase("strategy-all"), "strategies"),
    onward: [button(phrase("lesson-try-it"), linkTo(stage), { key: "t" }), onward],
    onPage: (at) => at === stage.pages.length - 1 && finish(stage),
  });
}
