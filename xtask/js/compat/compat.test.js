import { deepEqual, equal, notDeepEqual, throws } from "node:assert/strict";
import { test } from "node:test";
import { tooNewInCss } from "./css.js";
import { tooNewInJs } from "./js.js";
import { OLDEST } from "./oldest.js";
import { mdn } from "./support.js";

test("styles that are too new are found", () => {
  for (const css of [
    'a::after { content: "x" / "" }',
    "a { user-select: none }",
    "a { field-sizing: content }",
    "a { place-content: safe center }",
    "a { place-items: safe center }",
    "a { grid-template-columns: subgrid }",
    "a { --ink: black; --ink: light-dark(black, white) }",
    "a { color: rgb(from red r g b) }",
    "a { width: round(1px, 2px) }",
    "a { width: 1rcap }",
    "a { & b { color: red } }",
    "a { .b { color: red } }",
    "a:popover-open { color: red }",
    "@starting-style { a { color: red } }",
    "@media (scripting: none) { a { color: red } }",
  ])
    notDeepEqual(tooNewInCss(css), [], css);
});

test("a fallback makes a new style safe", () => {
  for (const css of [
    'a::after { content: "x"; content: "x" / "" }',
    "a { -webkit-user-select: none; user-select: none }",
    "@supports (field-sizing: content) { a { field-sizing: content } }",
    "a:has(b) { translate: 1cqw; color: color-mix(in srgb, red, blue) }",
  ])
    deepEqual(tooNewInCss(css), [], css);
});

test("scripts that are too new are found, and the page's own names are not", () => {
  const own = new Set(["checkVisibility"]);
  for (const js of [
    "AbortSignal.any([])",
    "Promise.withResolvers()",
    "requestIdleCallback(f)",
    "new Intl.Segmenter()",
    "document.startViewTransition(f)",
    "f().showPopover()",
  ])
    equal(tooNewInJs(js, own).length, 1, js);
  deepEqual(tooNewInJs("const navigation = f().checkVisibility(); navigation.at(-1)", own), []);
  deepEqual(tooNewInJs('if ("ClipboardItem" in window) new ClipboardItem()', own), []);
  deepEqual(tooNewInJs("try { new ClipboardItem() } catch {}", own), []);
  throws(() => tooNewInJs("/a/v", own));
});

test("the features that web/too-old.js looks for came in exactly the versions that it names", () => {
  const looked = [mdn.javascript.builtins.String.isWellFormed, mdn.css.selectors.has];
  for (const [browser, version] of Object.entries(OLDEST)) {
    const added = looked.map((feature) => [feature.__compat.support[browser]].flat()[0]);
    equal(Math.max(...added.map((span) => Number(span.version_added))), Number(version), browser);
  }
});
