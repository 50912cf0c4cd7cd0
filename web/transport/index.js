// The page's only way to the rules: one stateless API, whatever carries it.

import { language } from "../shell/words.js";
import { httpTransport } from "./http.js";
import { CallError } from "./protocol.js";
import { isOfflineFile, wasmTransport } from "./wasm.js";

export { CallError };

/** @typedef {import("./protocol.js").CallOptions} CallOptions */
/** @typedef {import("./protocol.js").Status} Status */

/** @type {Set<(status: Status) => void>} */
const listeners = new Set();
/** @type {Status} */
let status = "connected";

/** @param {Status} next */
function setStatus(next) {
  if (next === status) return;
  status = next;
  for (const listener of listeners) listener(status);
}

const transport = isOfflineFile() ? wasmTransport() : httpTransport(setStatus);

/**
 * @param {string} route
 * @param {object | null} request
 * @param {CallOptions} options
 * @returns {Promise<import("./protocol.js").Reply>} a reply that is not a refusal
 */
async function send(route, request, options) {
  try {
    options.signal?.throwIfAborted();
    const body = JSON.stringify({ ...request, lang: language() });
    const reply = await transport.send(route, body, options);
    options.signal?.throwIfAborted();
    if (reply.status >= 400) throw CallError.fromReply(reply);
    return reply;
  } catch (error) {
    throw options.signal?.aborted ? CallError.aborted() : error;
  }
}

/**
 * Calls a route that answers in JSON. While the server is away the call waits and tries again.
 * It rejects with a {@link CallError}, whose code is "aborted" when the signal stopped it.
 * @param {string} route a full path, such as "/api/v1/solve"
 * @param {object | null} request
 * @param {CallOptions} [options]
 * @returns {Promise<any>}
 */
export async function call(route, request, options = {}) {
  const reply = await send(route, request, options);
  return JSON.parse(new TextDecoder().decode(reply.body));
}

/**
 * Calls a route that answers with a file.
 * @param {string} route
 * @param {object | null} request
 * @param {CallOptions} [options]
 * @returns {Promise<Blob>}
 */
export async function download(route, request, options = {}) {
  const reply = await send(route, request, options);
  return new Blob([reply.body], { type: reply.contentType });
}

/**
 * Tells the listener the status now, and whenever it changes.
 * @param {(status: Status) => void} listener
 * @returns {() => void} ends the subscription
 */
export function onStatus(listener) {
  listeners.add(listener);
  listener(status);
  return () => listeners.delete(listener);
}

/**
 * The address from which this copy offers the offline file, or null when it has none to offer.
 * @returns {Promise<string | null>}
 */
export function offlineFile() {
  return transport.offlineFile();
}
