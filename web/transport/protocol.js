// What the transports have in common.

import { phrase } from "../shell/words.js";

/** @typedef {"connected" | "away"} Status whether the server answers */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] stops the call, and the solving behind it
 * @property {(fraction: number) => void} [onProgress] from 0 to 1; only the offline file knows it
 */

/** @typedef {{status: number, contentType: string, body: Uint8Array<ArrayBuffer>}} Reply */

/**
 * @typedef {object} Transport
 * @property {(route: string, body: string, options: CallOptions) => Promise<Reply>} send
 * @property {() => Promise<string | null>} offlineFile
 */

/** A call that gave no answer. Its message can be shown to a player. */
export class CallError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = code === "aborted" ? "AbortError" : "CallError";
    this.code = code;
  }

  static aborted() {
    return new CallError("aborted", "");
  }

  static crashed() {
    return new CallError("crashed", phrase("notice-crashed"));
  }

  /** @param {Reply} reply a refusal, from the API or from something in front of it */
  static fromReply(reply) {
    try {
      const { error } = JSON.parse(new TextDecoder().decode(reply.body));
      return new CallError(error.code, error.message);
    } catch {
      return new CallError("refused", phrase("notice-refused", { status: `${reply.status}` }));
    }
  }
}
