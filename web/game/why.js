// "Why?": one button that steps through the pictures and captions of why a move wins.

import { ask, latestOnly } from "../shell/api.js";
import { button, relabel } from "../shell/controls.js";
import { phrase } from "../shell/words.js";

/** @import { Slide } from "../types.js" */

/**
 * @param {object} options
 * @param {import("../board/board.js").Board} options.board
 * @param {() => {position: {n: string, moves: string[], mirrored: boolean}, first: string[]}} options.subject
 *   the position, and the moves to play from it that end with the winning one
 * @param {() => unknown} options.redraw
 * @param {AbortSignal} options.signal
 */
export function createWhy({ board, subject, redraw, signal }) {
  const control = button(phrase("why-open"), advance, { kind: "primary", key: "y" });
  control.classList.add("why");
  const nextQuestion = latestOnly(signal);
  /** @type {Slide[]} the one on show, and those to come */
  let slides = [];

  /** @param {Slide[]} next */
  function keep(next) {
    slides = next;
    if (next.length > 1) relabel(control, phrase("why-go-on"));
    else relabel(control, next.length === 1 ? phrase("why-close") : phrase("why-open"));
  }

  async function advance() {
    // Pressed by its letter, it would leave the focus on a tile that is about to be put away.
    control.focus({ preventScroll: true });
    if (slides.length > 0) keep(slides.slice(1));
    else {
      const { position, first } = subject();
      const request = { ...position, moves: [...position.moves, ...first] };
      const stop = nextQuestion();
      const answer = await ask("/api/page/why", request, {
        signal: stop,
        busy: phrase("why-busy"),
      });
      stop.throwIfAborted();
      keep(answer.slides.map((slide) => ({ ...slide, moves: [...first, ...slide.moves] })));
    }
    return redraw();
  }

  function forget() {
    nextQuestion();
    keep([]);
  }

  function close() {
    if (slides.length === 0) return;
    forget();
    void redraw();
  }

  /** Whether the click, or the first of a double click, was on a picture. */
  let wasOnSlide = false;
  /**
   * A picture is not the game, so a press on it plays nothing. It goes on to the next picture,
   * which tells whoever tapped their answer whether it was right.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    wasOnSlide = slides.length > 0 || (wasOnSlide && event.detail > 1);
    if (!wasOnSlide) return;
    event.stopPropagation();
    if (event.detail <= 1) void advance();
  }
  board.element.addEventListener("click", onClick, true);
  board.element.addEventListener("input", close);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });

  return {
    control,
    /** @returns {Slide | undefined} with its moves counted from the position on the board */
    slide: () => slides[0],
    /** For when the position has changed. */
    forget,
  };
}

/**
 * What a screen reader hears of a slide: its caption, and then its picture.
 * @param {Slide} slide
 */
export function spokenForm({ caption, sketch }) {
  return sketch ? `${caption} ${sketch.spoken}` : caption;
}
