// Undo and redo inside a game, and the way back to a game that was left.

import { button, enable, offer, relabel } from "../shell/controls.js";
import { isTyping } from "../shell/dom.js";
import { letterOf } from "../shell/keys.js";
import { phrase } from "../shell/words.js";

/** @import { Playable, Session } from "../shell/session.js" */

/**
 * Undo and Redo, which Ctrl+Z and Ctrl+Y press too.
 * @param {(kind: "undo" | "redo") => unknown} travel
 * @param {AbortSignal} signal
 */
export function undoButtons(travel, signal) {
  const style = { compact: true, repeats: true };
  const undo = button(phrase("play-undo"), () => travel("undo"), {
    ...style,
    icon: "undo",
    key: "u",
  });
  const redo = button(phrase("play-redo"), () => travel("redo"), {
    ...style,
    icon: "redo",
    key: "r",
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event)) return;
    const letter = letterOf(event);
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    if (!event.repeat) void travel(letter === "y" || event.shiftKey ? "redo" : "undo");
  }
  document.addEventListener("keydown", onKey, { signal });
  return [undo, redo];
}

/**
 * A game's Undo and Redo. They hide where a link switches undo off.
 * @param {Playable} session
 * @param {AbortSignal} signal
 */
export function undoControls(session, signal) {
  const [undo, redo] = undoButtons(async (kind) => {
    await session.settled();
    if (!signal.aborted && session.view()[`can_${kind}`]) await session.act({ kind });
  }, signal);
  session.watch(({ can_undo, can_redo, link }) => {
    enable(undo, can_undo);
    enable(redo, can_redo);
    for (const control of [undo, redo]) offer(control, link.undo);
  }, signal);
  return [undo, redo];
}

/**
 * A button that names the game that was just left, for as long as the session offers it.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function wayBack(session, signal) {
  function resume() {
    const left = session.view().way_back;
    return left && session.act({ kind: "resume", round: left.round });
  }
  const control = button("", resume, { icon: "undo", key: "b" });
  control.classList.add("way-back");
  session.watch(({ way_back }) => {
    offer(control, way_back);
    relabel(control, way_back?.label ?? "");
  }, signal);
  return control;
}
