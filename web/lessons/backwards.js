// Working backwards: label every position from the end up, or look at just the losing ones.

import { ask } from "../shell/api.js";
import { segmented } from "../shell/controls.js";
import { go, href } from "../shell/router.js";
import { gallery } from "./backwards-gallery.js";
import { labelling, positionsParam } from "./backwards-labels.js";
import { answerOrExplain, linkedGame, numberBox, quietPicture, titleBar } from "./parts.js";

const PARTS = [
  { value: "all", label: "All positions", key: "a" },
  { value: "losing", label: "Losing ones", key: "g" },
];

/** @type {import("../shell/router.js").Screen} */
export const backwards = {
  name: "backwards",
  title: "Work backwards",
  blurb: "Start at the end of the game, and find out which positions win.",
  layout: "fill",
  readsGame: true,
  async mount(context) {
    const { params, signal } = context;
    const game = linkedGame(context);
    const request = { ...game, labelled: positionsParam(params, "labelled") };
    const box = numberBox("Board", game.n, async (typed) => {
      const { n } = await ask(
        "/api/page/backwards",
        { ...request, n: typed, moves: [] },
        { signal },
      );
      return n === game.n && game.moves.length === 0 ? null : { page: "backwards", n };
    });
    const graph = await answerOrExplain(context, ask("/api/page/backwards", request, { signal }));
    if (!graph) return titleBar(context, box);

    const drawn = graph.positions.length > 0;
    const part = drawn && params.get("show") !== "losing" ? "all" : "losing";
    const parts = segmented("Show", PARTS, part, (show) =>
      go(href({ ...Object.fromEntries(params), show, scroll: null })),
    );
    /** Until every label is there, the picture gives none away. */
    const puzzle = () => positionsParam(params, "labelled").length < graph.positions.length;
    const picture = quietPicture(() => ({ ...game, view: "backwards", puzzle: puzzle() }));
    titleBar(context, drawn && parts.element, box, drawn && picture);
    if (part === "all") return labelling(context, graph, game);
    return gallery(context, request, !drawn && graph.message);
  },
};
