// Carries calls to the server, and keeps trying while it is away.

import { pause } from "../shell/dom.js";

const HOST_ROUTE = "/api/page/host";
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
// A lost network can leave a request hanging for minutes, which looks just like a long solve.
const CHECK_EVERY_MS = 5000;
const BUSY = 503;
const FAULT = 500;
/** A fault that comes again this often will not go away. */
const FAULT_TRIES = 4;
/** Whatever stands in front of the server says with these that the request itself is too large. */
const TOO_LARGE = [413, 414, 431];

/**
 * @param {(status: import("./protocol.js").Status) => void} setStatus
 * @returns {import("./protocol.js").Transport}
 */
export function httpTransport(setStatus) {
  return {
    async send(route, body, { signal }) {
      let faults = 0;
      for (let wait = FIRST_RETRY_MS; ; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
        const reply = await attempt(route, body, signal);
        signal?.throwIfAborted();
        const faulty = reply?.status === FAULT && ++faults < FAULT_TRIES;
        const away = reply === null || !isFromServer(reply) || faulty;
        setStatus(away ? "away" : "connected");
        if (!away && reply.status !== BUSY) return reply;
        // Spread out, so that a whole class does not come back in the same instant.
        await pause(wait * (0.5 + Math.random() / 2), signal);
      }
    },

    async offlineFile() {
      return (await askHost())?.offline_file ?? null;
    },
  };
}

/**
 * A gateway, or a network's login page, answers with text where the server sends JSON or a file.
 * @param {import("./protocol.js").Reply} reply
 */
function isFromServer({ status, contentType }) {
  if (status === 502 || status === 504) return false;
  return /^(application|image)\/(?!xhtml)/.test(contentType) || TOO_LARGE.includes(status);
}

/**
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./protocol.js").Reply | null>} null when no whole reply came
 */
async function attempt(route, body, signal) {
  const request = new AbortController();
  const stop = () => request.abort();
  signal?.addEventListener("abort", stop);
  const watch = setInterval(async () => (await askHost()) ?? stop(), CHECK_EVERY_MS);
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: request.signal,
    });
    return {
      status: response.status,
      contentType: response.headers.get("Content-Type") ?? "",
      body: new Uint8Array(await response.arrayBuffer()),
    };
  } catch {
    return null;
  } finally {
    clearInterval(watch);
    signal?.removeEventListener("abort", stop);
  }
}

/** @returns {Promise<{offline_file?: string | null} | null>} null when the server is silent */
async function askHost() {
  try {
    const signal = AbortSignal.timeout(CHECK_EVERY_MS);
    const response = await fetch(HOST_ROUTE, { cache: "no-store", signal });
    return response.ok ? await response.json() : {};
  } catch {
    return null;
  }
}
