// Working backwards: label every position from the end up, or look at just the losing ones.

import { ask } from "../shell/api.js";
import { segmented } from "../shell/controls.js";
import { go, href } from "../shell/router.js";
import { phrase } from "../shell/words.js";
import { gallery } from "./backwards-gallery.js";
import { labelling } from "./backwards-labels.js";
import {
  answerOrExplain,
  linkedGame,
  listParam,
  numberBox,
  quietPicture,
  titleBar,
} from "./parts.js";

/** @type {import("../shell/router.js").Screen} */
export const backwards = {
  name: "backwards",
  get title() {
    return phrase("backwards-title");
  },
  get blurb() {
    return phrase("backwards-blurb");
  },
  layout: "fill",
  readsGame: true,
  async mount(context) {
    const { params, signal } = context;
    const game = linkedGame(context);
    const request = { ...game, labelled: [] };
    const box = numberBox(phrase("lesson-board"), game.n, async (typed) => {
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
    const choices = [
      { value: "all", label: phrase("backwards-all"), key: "a" },
      { value: "losing", label: phrase("backwards-losing-ones"), key: "g" },
    ];
    const parts = segmented(phrase("lesson-show"), choices, part, (show) =>
      go(href({ ...Object.fromEntries(params), show, scroll: null })),
    );
    /** Until every label is there, the picture gives none away. */
    const puzzle = () => listParam(params, "labelled").length < graph.positions.length;
    const picture = quietPicture(() => ({ ...game, view: "backwards", puzzle: puzzle() }));
    titleBar(context, drawn && parts.element, box, drawn && picture);
    if (part === "all") return labelling(context, graph);
    return gallery(context, request, graph.too_many ?? false);
  },
};
