// The first screen's box for any number, a list of numbers, or a game code.

import { announce } from "../shell/announce.js";
import { ask, latestOnly, refusal } from "../shell/api.js";
import { el, fill, set } from "../shell/dom.js";
import { phrase } from "../shell/words.js";

/** @import { Picked } from "../types.js" */

/**
 * @param {AbortSignal} signal
 * @param {(picked: Picked) => unknown} onPick
 */
export function numberBox(signal, onPick) {
  const nextSignal = latestOnly(signal);
  const echo = el("p", { id: "echo", class: "echo" });
  const input = el("input", {
    "aria-label": phrase("home-box-label"),
    "aria-describedby": "echo",
    placeholder: phrase("home-box-placeholder"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  /** @param {boolean} submitted half-typed text is no mistake, so only this shows an error */
  async function read(submitted) {
    try {
      const picked = await ask("/api/page/pick", { text: input.value }, { signal: nextSignal() });
      const understood = picked.kind === "link" ? phrase("home-is-code") : picked.echo;
      fill(echo, understood !== input.value.trim() && understood);
      set(input, { "aria-invalid": null });
      if (submitted) await onPick(picked);
    } catch (error) {
      const reason = refusal(error);
      fill(echo, submitted && reason);
      set(input, { "aria-invalid": submitted && "true" });
      if (submitted) announce(reason);
    }
  }

  input.addEventListener("input", () => read(false));
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    return read(true);
  }
  const start = el(
    "button",
    { class: "button", type: "submit", "data-key": "s" },
    phrase("home-start"),
  );
  return { input, element: el("form", { class: "number-box", onsubmit }, input, start, echo) };
}
