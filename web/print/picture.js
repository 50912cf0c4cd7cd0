// A board as a picture for slides, to copy or to save.

import { alternating } from "../board/board.js";
import { refusal } from "../shell/api.js";
import { button, messageLine } from "../shell/controls.js";
import { showDialog } from "../shell/dialog.js";
import { el, fill } from "../shell/dom.js";
import { warn, whileBusy } from "../shell/notices.js";
import { phrase } from "../shell/words.js";
import { download } from "../transport/index.js";
import { withResolution } from "./resolution.js";
import { save } from "./save.js";

/** @typedef {import("./types.js").PictureRequest} PictureRequest */
/** @typedef {import("../board/board.js").Scene} Scene */
/** @typedef {Omit<Scene, "view"> & Partial<Pick<PictureRequest, "view" | "puzzle">>} Subject */

/** Names stay on the device. The picture is drawn with these in place of the players' captions. */
const BLANKS = ["{{1}}", "{{2}}"];
const PIXELS_PER_POINT = 3;
/** Safari on a phone gives a blank canvas past this. */
const MAX_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

/**
 * @param {() => Subject} subject the board as it stands when the button is pressed
 * @param {import("../shell/controls.js").ButtonOptions} [options]
 */
export function pictureButton(subject, options) {
  return button(phrase("picture-label"), () => showPicture(subject()), {
    icon: "download",
    ...options,
  });
}

/**
 * @param {Subject} subject
 * @returns {PictureRequest}
 */
function requestFor(subject) {
  const { n, moves = [], mirrored = false, view = "list", puzzle = false } = subject;
  const { seatOf = alternating, banner } = subject;
  const players = {
    seats: moves.map((_, turn) => seatOf(turn)),
    banner: banner ? { captions: BLANKS, lit: banner.lit } : null,
  };
  return { n, moves, mirrored, view, puzzle, players };
}

/**
 * @param {Blob} svg
 * @param {string[]} captions one for each blank
 */
async function withCaptions(svg, captions) {
  /** @type {(blank: string) => string} */
  const asText = (blank) => {
    // XML has no way to write a control character or half of a surrogate pair.
    const words = captions[BLANKS.indexOf(blank)].replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "");
    return new XMLSerializer().serializeToString(new Text(words));
  };
  return new Blob([(await svg.text()).replace(/\{\{[12]\}\}/g, asText)], { type: svg.type });
}

/** @param {Subject} subject */
async function showPicture(subject) {
  const request = requestFor(subject);
  const address = location.href;
  try {
    const drawn = await whileBusy(phrase("picture-drawing"), (options) =>
      download("/api/page/picture", request, options),
    );
    const svg = await withCaptions(drawn, subject.banner?.captions ?? []);
    const png = await rasterise(svg);
    const name = `divisor-nim-${request.n.replace(/\D+/g, "-").slice(0, 30)}`.replace(/-$/, "");
    if (location.href === address) openDialog(svg, png, name);
  } catch (error) {
    warn(refusal(error));
  }
}

/**
 * @param {Blob} svg
 * @param {Blob} png
 * @param {string} name without its ending
 */
function openDialog(svg, png, name) {
  document.querySelector("dialog.picture")?.remove();
  const message = messageLine();
  message.show(phrase("picture-task"));
  const src = URL.createObjectURL(png);
  const dialog = el("dialog", { class: "picture", "aria-label": phrase("picture-label") });
  dialog.addEventListener("close", () => URL.revokeObjectURL(src));

  async function copy() {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
      message.say(phrase("picture-copied"), "good");
    } catch {
      // A page served over a classroom's plain HTTP has no clipboard.
      message.say(phrase("picture-copy-by-hand"), "hint");
    }
  }
  /** @type {(file: Blob, ending: string, key: string) => HTMLElement} */
  function saver(file, ending, key) {
    const act = () => {
      save(file, `${name}.${ending}`);
      message.say(phrase("picture-saved", { file: `${name}.${ending}` }), "good");
    };
    return button(phrase("picture-save", { format: ending.toUpperCase() }), act, { key });
  }

  const actions = [
    button(phrase("button-copy"), copy, { kind: "primary", key: "c" }),
    saver(png, "png", "n"),
    saver(svg, "svg", "v"),
    button(phrase("picture-close"), () => dialog.close(), { kind: "quiet", key: "d" }),
  ];
  const content = el(
    "div",
    { class: "stack" },
    el("img", { src, alt: phrase("picture-alt") }),
    el("div", { class: "row centred" }, actions),
    message.element,
  );
  showDialog(fill(dialog, content));
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>} a PNG
 */
async function rasterise(svg) {
  // Some browsers will not read back a canvas on which an SVG from a blob: address was drawn.
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(await svg.text())}` });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    PIXELS_PER_POINT,
    Math.sqrt(MAX_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = el("canvas", {
    width: Math.floor(width * scale),
    height: Math.floor(height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    const failure = new Error(phrase("picture-failed"));
    canvas.toBlob((png) => (png ? resolve(withResolution(png, scale)) : reject(failure)));
  });
}
