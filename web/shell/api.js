// Calls to the rules, typed by the declarations that the Rust side generates.

import { CallError, call } from "../transport/index.js";
import { whileBusy } from "./notices.js";

/** @typedef {import("../types.js").Routes & import("../lessons/types.js").Routes & import("../print/types.js").Routes} Routes */

/**
 * @template {keyof Routes} R
 * @param {R} route
 * @param {Routes[R]["request"]} request
 * @param {{signal?: AbortSignal, busy?: string}} [options] `busy` names a long call, which then
 *   shows its progress and can be stopped
 * @returns {Promise<Routes[R]["response"]>}
 */
export function ask(route, request, { signal, busy } = {}) {
  if (!busy) return call(route, request, { signal });
  return whileBusy(busy, (options) => call(route, request, options), signal);
}

/**
 * The sentence with which the rules refused a request. Any other error is thrown on.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof CallError && error.code !== "aborted") return error.message;
  throw error;
}

/**
 * Makes a source of signals in which each new one stops the one before, so that a late answer
 * never overwrites a newer one.
 * @param {AbortSignal} [parent] stops them all
 * @returns {() => AbortSignal}
 */
export function latestOnly(parent) {
  let current = new AbortController();
  parent?.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    if (parent?.aborted) current.abort();
    return current.signal;
  };
}
