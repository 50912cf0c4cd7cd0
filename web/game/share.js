// Makes a link to a game, with its QR code: to take home, or for a whole class.

import { ask, latestOnly, refusal } from "../shell/api.js";
import {
  button,
  disclosure,
  enable,
  field,
  messageLine,
  offer,
  segmented,
  switchTo,
  toggle,
} from "../shell/controls.js";
import { el, fill, set, svg } from "../shell/dom.js";
import { preference, setPreference } from "../shell/preferences.js";
import { go, replaceLink, withKeys } from "../shell/router.js";
import { screenState } from "../shell/state.js";
import { phrase } from "../shell/words.js";
import { readAddress, sharedAddress, worksOnlyHere } from "./address.js";
import { copyable } from "./copyable.js";
import { downloadButton } from "./offline-file.js";
import { ruleChoices } from "./options.js";

/** @import { Link } from "../types.js" */
/** @import { Screen, ScreenContext } from "../shell/router.js" */

/**
 * @typedef {object} ShareState
 * @property {Link} draft the number and the settings
 * @property {boolean} fromHere whether to share the game so far, where that fits the draft
 * @property {boolean} withListing
 * @property {string} fault why the number in the box cannot be used
 */

/** Scanners need this many empty modules around a code. */
const QUIET_ZONE = 4;

/** @param {import("../types.js").QrPicture} picture */
function qrCode({ size, path }) {
  const side = size + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const frame = { viewBox, role: "img", "aria-label": phrase("share-qr") };
  return svg("svg", frame, svg("path", { d: path }));
}

/** @param {import("../shell/session.js").Session} session */
export async function openShare(session) {
  await session.settled();
  return go(withKeys(session.view().hash, { page: "share" }));
}

/** @param {Link} link */
function isBegun({ moves, list }) {
  return (moves ?? list).length > 0;
}

/**
 * Who plays, and whatever else a class would not take for granted.
 * @param {Link} link
 * @param {boolean} withListing
 */
function describe({ opponent, swapped, mirrored, hints, undo }, withListing) {
  return [
    opponent ? phrase("share-level", { level: opponent }) : phrase("options-two-players"),
    swapped && phrase("options-swapped", { computer: opponent !== null }),
    mirrored && phrase("options-mirrored"),
    withListing && phrase("share-listing"),
    !hints && phrase("share-no-hints"),
    !undo && phrase("share-no-undo"),
  ].filter((each) => each !== false);
}

/**
 * A text box with a line under it for what is wrong.
 * @param {string} label
 * @param {string} key
 * @param {import("../shell/dom.js").Attributes} attributes
 * @param {(text: string) => unknown} onInput
 */
function checkedField(label, key, attributes, onInput) {
  const input = el("input", { autocomplete: "off", spellcheck: "false", ...attributes });
  const fault = el("p", { class: "fault", role: "status" });
  input.addEventListener("input", () => onInput(input.value.trim()));
  // Once its text is selected, a projector's letter keys work again.
  input.addEventListener("keydown", ({ key }) => key === "Enter" && input.select());
  return {
    element: el("div", {}, field(label, input, key), fault),
    /** @param {string} text */
    show(text) {
      set(input, { "aria-invalid": text !== "" && "true" });
      if (fault.textContent !== text) fill(fault, text);
    },
  };
}

/** @type {Screen} */
export const share = {
  name: "share",
  get title() {
    return phrase("share-title");
  },
  readsGame: true,
  mount,
};

/** @param {ScreenContext} context */
function mount({ root, opened, session, signal }) {
  const { link: game, back: origin } = session.view();
  const [nextDraw, nextNumber] = [latestOnly(signal), latestOnly(signal)];
  const first = opened.link;
  /** @type {ShareState} */
  const start = { draft: first, fromHere: isBegun(first), withListing: !first.moves, fault: "" };
  const state = screenState(start, draw);
  /** @param {Partial<Link>} changes */
  const change = (changes) => state.set({ draft: { ...state.get().draft, ...changes } });

  const status = messageLine();
  const link = copyable(phrase("share-link"), phrase("share-copy-link"), "k", status);
  const code = copyable(phrase("share-code"), phrase("share-copy-code"), "g", status);
  const picture = el("div", { class: "qr" });
  const onlyHere = el("p", { class: "soft" }, phrase("share-only-here"));
  const summary = el("ul", { class: "tags", "aria-label": phrase("share-settings") });
  const tryIt = button(phrase("share-open"), "#", { key: "o" });
  const starts = [
    { value: "here", label: phrase("share-so-far"), key: "b" },
    { value: "fresh", label: phrase("share-fresh"), key: "v" },
  ];
  const what = segmented(phrase("share-what"), starts, "here", (chosen) =>
    state.set({ fromHere: chosen === "here" }),
  );
  const choices = ruleChoices(change);
  const listing = toggle(
    phrase("share-listing"),
    false,
    (on) => state.set({ withListing: on }),
    "l",
  );
  const hints = toggle(phrase("share-hints"), first.hints, (on) => change({ hints: on }), "i");
  const undo = toggle(phrase("play-undo"), first.undo, (on) => change({ undo: on }), "u");
  const hint = { value: first.n, placeholder: phrase("share-number-placeholder") };
  const number = checkedField(phrase("share-number"), "n", hint, changeNumber);
  const where = {
    value: preference("public-address"),
    placeholder: phrase("share-address-placeholder"),
    "data-words": true,
  };
  const address = checkedField(phrase("share-address"), "a", where, (text) => {
    setPreference("public-address", text);
    return state.set({});
  });

  /** @param {string} text */
  async function changeNumber(text) {
    const stop = nextNumber();
    try {
      const picked = text ? await ask("/api/page/pick", { text }, { signal: stop }) : null;
      if (picked?.kind === "link") return state.set({ fault: phrase("share-number-fault") });
      return state.set({ draft: { ...state.get().draft, n: picked?.n ?? null }, fault: "" });
    } catch (error) {
      return state.set({ fault: refusal(error) });
    }
  }

  /** @param {ShareState} now */
  async function draw({ draft, fromHere, withListing, fault }) {
    const stop = nextDraw();
    // The moves so far belong to one number and one rule.
    const fits = isBegun(game) && draft.n === game.n && draft.mirrored === game.mirrored;
    const soFar = fits && fromHere;
    const typedAddress = preference("public-address");
    what.choose(soFar ? "here" : "fresh");
    offer(what.element, fits);
    choices.show(draft);
    fill(
      summary,
      describe(draft, withListing && !soFar).map((each) => el("li", {}, each)),
    );
    offer(choices.mirrored, first.mirrored || game.mirrored);
    switchTo(listing, withListing);
    offer(listing, !soFar);
    number.show(fault);
    const isAddress = !typedAddress || readAddress(typedAddress);
    address.show(isAddress ? "" : phrase("share-address-fault"));
    status.show("");

    const fresh = { list: [], moves: withListing || !draft.n ? null : [], seed: null };
    const played = { list: game.list, moves: game.moves, seed: game.seed };
    const shared = { ...draft, ...(soFar ? played : fresh) };
    const hash = await ask("/api/page/game-code", shared, { signal: stop });
    // The form's own address is the link that it is making, so a reload or Back finds it as it was.
    replaceLink(withKeys(hash, { page: "share" }));
    await drawResult(fault ? null : hash, stop);
  }

  /**
   * @param {string | null} hash null while the form has a fault
   * @param {AbortSignal} stop
   */
  async function drawResult(hash, stop) {
    const base = sharedAddress();
    const missing = hash ? phrase("share-no-number") : phrase("share-bad-number");
    link.show(hash ? base.href + hash : "", missing);
    code.show(hash && hash !== "#" ? hash : "", missing);
    enable(
      set(tryIt, { href: hash && origin ? withKeys(hash, { from: origin.page }) : hash }),
      hash !== null,
    );
    // A class would scan the code at once, and it would open nothing.
    onlyHere.hidden = !worksOnlyHere(base);
    picture.hidden = worksOnlyHere(base);
    if (picture.hidden || !hash) return fill(picture);
    try {
      fill(
        picture,
        qrCode(await ask("/api/page/qr", { text: base.href + hash }, { signal: stop })),
      );
    } catch (error) {
      fill(picture, el("p", {}, refusal(error)));
    }
  }

  // A lesson's challenge has no game behind it.
  const before = game.n === null && origin ? origin.hash : session.view().hash;
  const back = button(phrase("share-back"), before, { icon: "back", key: "q" });
  const result = el(
    "section",
    { class: "card stack", "aria-label": phrase("share-result") },
    picture,
    set(code.element, { class: "copyable game-code" }),
    el("p", { class: "soft" }, phrase("share-how")),
    link.element,
    status.element,
  );
  const form = el(
    "section",
    { class: "stack" },
    el("h2", {}, phrase("share-form")),
    what.element,
    number.element,
    summary,
    disclosure(
      phrase("share-change"),
      "d",
      choices.elements,
      el("div", { class: "row" }, listing, hints, undo),
    ),
    onlyHere,
    disclosure(phrase("share-set-address"), "x", address.element),
    el("div", { class: "row" }, back, tryIt, downloadButton()),
  );
  root.append(el("div", { class: "share" }, first.n ? [result, form] : [form, result]));
  return state.set({});
}
