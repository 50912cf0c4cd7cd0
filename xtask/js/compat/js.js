// Finds the features of a script that an oldest browser lacks. It goes by names, not by types.

import { parse } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { lacking, mdn } from "./support.js";

/** @typedef {import("./support.js").Feature} Feature */

const { api } = mdn;
const { builtins } = mdn.javascript;
/** The newest syntax that all three browsers read. */
const SYNTAX = { ecmaVersion: 2023, sourceType: "module", locations: true };
const GLOBAL_OBJECTS = {
  window: "Window",
  globalThis: "Window",
  document: "Document",
  navigator: "Navigator",
};

/** @type {Map<string, Feature[]>} every member of that name, on any class */
const members = new Map();
for (const owner of [api, builtins, builtins.Intl].flatMap(Object.values)) {
  for (const [name, member] of Object.entries(owner))
    members.set(name, [...(members.get(name) ?? []), member]);
}

/**
 * The names that a script gives to variables and fields of its own.
 * @param {string} text
 * @returns {string[]}
 */
export function ownNames(text) {
  const names = [];
  const visit = (node) => names.push((node.key ?? node.id ?? node.local)?.name);
  full(parse(text, SYNTAX), (node, _, type) => {
    visit(node);
    if (type === "VariablePattern") names.push(node.name);
    if (node.type === "ObjectPattern") node.properties.forEach(visit);
  });
  return names.filter(Boolean);
}

/**
 * @param {string} text
 * @param {Set<string>} own the names of the page's own fields, in any of its files
 * @returns {import("./support.js").Use[]}
 */
export function tooNewInJs(text, own) {
  const local = new Set(ownNames(text));
  const uses = [];
  fullAncestor(parse(text, SYNTAX), (node, _, around) => {
    const line = node.loc.start.line;
    if (node.type === "Identifier" && !local.has(node.name)) {
      // A missing global throws, which the script may be ready for.
      if (around.some((outer) => outer.handler && around.includes(outer.block))) return;
      const feature = api[node.name] ?? builtins[node.name] ?? api.Window[node.name];
      uses.push({ name: node.name, line, lacking: lacking(feature) });
    } else if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [node.object.name, node.property.name];
      const lacks = lackingMember(local.has(owner) ? undefined : owner, name, own);
      uses.push({ name: `${owner ?? ""}.${name}`, line, lacking: lacks });
    }
  });
  return uses.filter((use) => use.lacking.length > 0 && !isAskedFor(use.name, text));
}

/**
 * @param {string | undefined} owner
 * @param {string} name
 * @param {Set<string>} own
 */
function lackingMember(owner, name, own) {
  const known =
    api[GLOBAL_OBJECTS[owner]]?.[name] ?? api[owner]?.[`${name}_static`] ?? builtins[owner]?.[name];
  if (known) return lacking(known);
  if (own.has(name)) return [];
  // With the owner's class unknown, a member is too new only if it is so on every class.
  const verdicts = (members.get(name) ?? []).map(lacking);
  return verdicts.sort((a, b) => a.length - b.length)[0] ?? [];
}

/**
 * Whether the script asks if a feature is there, by `typeof` or `in`.
 * @param {string} feature
 * @param {string} text
 */
function isAskedFor(feature, text) {
  const name = feature.split(".").at(-1);
  return new RegExp(`typeof [\\w.]*\\b${name}\\b|"${name}" in `).test(text);
}
