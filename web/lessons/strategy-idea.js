// The idea behind a step of Strategies.

import { button } from "../shell/controls.js";
import { href } from "../shell/router.js";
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
    ? button("Next step", linkTo(following), { kind: "primary", key: "s" })
    : button("Hunt for patterns", href({ page: "atlas" }), { kind: "primary", key: "s" });
  return explain(context, {
    title: stage.idea,
    pages: stage.pages,
    view: "grid",
    up: upButton("All steps", "strategies"),
    onward: [button("Try it", linkTo(stage), { key: "t" }), onward],
    onPage: (at) => at === stage.pages.length - 1 && finish(stage),
  });
}
