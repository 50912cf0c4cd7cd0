// Makes a link to a game, with its QR code: to take home, or for a whole class.

import { ask, latestOnly, refusal } from "../shell/api.js";
import { button, field, messageLine, segmented, toggle } from "../shell/controls.js";
import { el, fill, set, svg } from "../shell/dom.js";
import { preference, setPreference } from "../shell/preferences.js";
import { readAddress, sharedAddress, worksOnlyHere } from "./address.js";
import { gameHref, newGame } from "./link.js";
import { downloadButton } from "./offline-file.js";
import { ruleChoices } from "./options.js";

/** @import { Link } from "../types.js" */

/** Scanners need this many empty modules around a code. */
const QUIET_ZONE = 4;
const ONLY_HERE =
  "This link works only on this device. On another, type the game code into the number box. For a QR code, fill in the public address.";

/** @param {import("../types.js").QrPicture} picture */
function qrCode({ size, path }) {
  const side = size + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const frame = { viewBox, role: "img", "aria-label": "QR code of the link" };
  return svg("svg", frame, svg("path", { d: path }));
}

/**
 * @param {string} label
 * @param {ReturnType<typeof messageLine>} status
 */
function copyable(label, status) {
  const input = el("input", { readonly: true });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      status.say("Copied.", "good");
    } catch {
      // The clipboard is closed to pages served over plain HTTP, where the old way still works.
      const copied = document.execCommand("copy");
      status.say(copied ? "Copied." : "It is selected. Copy it from the box.", "hint");
    }
  }
  const control = set(button("Copy", copy), { "aria-label": `Copy the ${label.toLowerCase()}` });
  return { input, element: el("div", { class: "copyable" }, field(label, input), control) };
}

/**
 * A text box with a line under it for what is wrong.
 * @param {string} label
 * @param {import("../shell/dom.js").Attributes} attributes
 * @param {(text: string) => Promise<string> | string} onInput gives the fault, or ""
 */
function checkedField(label, attributes, onInput) {
  const input = el("input", { autocomplete: "off", spellcheck: "false", ...attributes });
  const fault = el("p", { class: "fault", role: "status" });
  input.addEventListener("input", async () => {
    const text = await onInput(input.value.trim());
    set(input, { "aria-invalid": text !== "" && "true" });
    fill(fault, text);
  });
  return el("div", {}, field(label, input), fault);
}

/** @type {import("../shell/router.js").Screen} */
export const share = {
  name: "share",
  title: "Share a game",
  readsGame: true,
  mount({ root, opened, signal }) {
    const original = opened.link;
    const begun = (original.moves ?? original.list).length > 0;
    let settings = original;
    let fromHere = begun;
    let withListing = !original.moves;

    const [nextCode, nextNumber] = [latestOnly(signal), latestOnly(signal)];
    const status = messageLine();
    const link = copyable("Link", status);
    const code = copyable("Game code", status);
    set(code.input, { placeholder: "Choose a number first" });
    const picture = el("div", { class: "qr" });
    const onlyHere = el("p", { class: "message", "data-tone": "hint" }, ONLY_HERE);
    const tryIt = button("Open it", "#");

    /** @returns {Link} */
    function shared() {
      if (fromHere) return settings;
      const moves = withListing || !settings.n ? null : [];
      return { ...newGame(settings, settings.n), moves, view: settings.view };
    }

    async function draw() {
      const [address, hash] = [sharedAddress(), gameHref(shared())];
      link.input.value = address.href + hash;
      code.input.value = hash === "#" ? "" : hash;
      set(tryIt, { href: hash });
      // A class would scan the code at once, and it would open nothing.
      picture.hidden = worksOnlyHere(address);
      onlyHere.hidden = !picture.hidden;
      listing.hidden = fromHere;
      status.show("");
      if (picture.hidden) return;
      try {
        const request = { text: link.input.value };
        fill(picture, qrCode(await ask("/api/page/qr", request, { signal: nextCode() })));
      } catch (error) {
        fill(picture, el("p", {}, refusal(error)));
      }
    }

    const starts = [
      { value: "here", label: "The game so far" },
      { value: "fresh", label: "A new game" },
    ];
    const start = segmented("What to share", starts, "here", (chosen) => {
      fromHere = chosen === "here";
      return draw();
    });

    /** @param {Partial<Link>} changes */
    function change(changes) {
      settings = { ...settings, ...changes };
      // The moves so far belong to one number and one rule.
      const fits = begun && settings.n === original.n && settings.mirrored === original.mirrored;
      fromHere &&= fits;
      start.choose(fromHere ? "here" : "fresh");
      start.element.hidden = !fits;
      return draw();
    }

    /** @param {string} text */
    async function changeNumber(text) {
      const stop = nextNumber();
      try {
        const picked = text ? await ask("/api/page/pick", { text }, { signal: stop }) : null;
        if (picked?.kind === "link") return "Type a number here, not a link.";
        void change({ n: picked?.n ?? null });
        return "";
      } catch (error) {
        return refusal(error);
      }
    }

    /** @param {string} text */
    function changeAddress(text) {
      setPreference("public-address", text);
      void draw();
      return !text || readAddress(text) ? "" : "That is not a web address, so it is not used.";
    }

    const listing = toggle("List the divisors first", withListing, (on) => {
      withListing = on;
      return draw();
    });
    const number = { value: original.n, placeholder: "Leave empty to let them pick" };
    const address = {
      value: preference("public-address"),
      placeholder: "Where others open the game",
    };
    const result = el(
      "section",
      { class: "stack", "aria-label": "The link" },
      picture,
      onlyHere,
      link.element,
      code.element,
      el(
        "div",
        { class: "row" },
        button("Back", gameHref(original), { icon: "back", key: "q" }),
        tryIt,
        downloadButton(),
        status.element,
      ),
    );
    const form = el(
      "section",
      { class: "card stack" },
      el("h2", {}, "What the link opens"),
      start.element,
      checkedField("Number", number, changeNumber),
      ruleChoices(original, change),
      el(
        "div",
        { class: "row" },
        listing,
        toggle("Hints", original.hints, (hints) => change({ hints })),
        toggle("Undo", original.undo, (undo) => change({ undo })),
      ),
      checkedField("Public address", address, changeAddress),
    );
    root.append(el("div", { class: "share" }, result, form));
    return change({});
  },
};
