// Finds the features of a style sheet that an oldest browser lacks, and that have no fallback.

import { createRequire } from "node:module";
import { find, parse, walk } from "css-tree";
import { lacking, mdn } from "./support.js";

/** @typedef {import("./support.js").Feature} Feature */
/** @typedef {import("css-tree").CssNode} CssNode */

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
/** @type {Record<string, {computed: string | string[]} | undefined>} a shorthand lists its parts */
const definitions = createRequire(import.meta.url)("mdn-data/css/properties.json");
/** Finishing touches, which a browser may ignore. */
const HARMLESS =
  /^(-webkit-|text-wrap|text-size-adjust|scrollbar-|overflow-anchor|overscroll-|hyphens|font-family|forced-color-adjust)/;

/**
 * @param {string} text
 * @returns {import("./support.js").Use[]}
 */
export function tooNewInCss(text) {
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node, item) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Declaration" && hasFallback(node, item?.prev?.data)) return this.skip;
    for (const [name, feature] of features(node, this))
      uses.push({ name, line: node.loc.start.line, lacking: lacking(feature) });
  });
  return uses.filter((use) => use.lacking.length > 0);
}

/**
 * A browser that drops a declaration keeps the one before, which is checked in its turn.
 * @param {import("css-tree").Declaration} declaration
 * @param {CssNode | undefined} before
 */
function hasFallback({ property }, before) {
  if (HARMLESS.test(property)) return true;
  // A custom property is never dropped, so the last one always stands.
  return !property.startsWith("--") && [property, `-webkit-${property}`].includes(before?.property);
}

/**
 * @param {CssNode} node
 * @param {import("css-tree").WalkContext} within
 * @returns {[string, Feature | undefined][]}
 */
function features(node, within) {
  const property = within.declaration?.property;
  const isSlash = (/** @type {CssNode} */ part) => part.type === "Operator" && part.value === "/";
  switch (node.type) {
    case "Atrule":
      return [[`@${node.name}`, atRules[node.name]]];
    case "Feature":
      return [[`(${node.name})`, atRules.media[node.name]]];
    case "Rule":
    case "Raw":
      // css-tree leaves raw a nested rule that does not start with "&".
      return within.rule && !property && !within.selector ? [["nesting", selectors.nesting]] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return HARMLESS.test(node.name) ? [] : [[`:${node.name}`, selectors[node.name]]];
    case "Declaration":
      if (node.property === "content" && find(node.value, isSlash))
        return [["content with alt text", properties.content.alt_text]];
      return [[node.property, properties[node.property]]];
    case "Identifier":
      if (node.name === "from")
        return [["a relative colour", types.color[within.function?.name]?.relative_syntax]];
      return [[`${property}: ${node.name}`, keyword(property, node.name)]];
    case "Function":
      return [[`${node.name}()`, types[node.name] ?? types.color[node.name]]];
    case "Dimension":
      return [[`the unit ${node.unit}`, types.length[node.unit]]];
    default:
      return [];
  }
}

/**
 * MDN often lists a keyword only under the properties that a shorthand stands for.
 * @param {string} property
 * @param {string} name
 * @returns {Feature | undefined} that of the best supported, since any of them may be meant
 */
function keyword(property, name) {
  const parts = definitions[property]?.computed;
  const inParts = Array.isArray(parts) ? parts.map((part) => keyword(part, name)) : [];
  const known = inParts.filter(Boolean).sort((a, b) => lacking(a).length - lacking(b).length);
  return properties[property]?.[name] ?? known[0];
}
