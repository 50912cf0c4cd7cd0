// Queues long calls for a worker, which is replaced when it is stopped, dies or grows too large.

import { CallError } from "./protocol.js";

/** @typedef {import("./protocol.js").Reply} Reply */
/** @typedef {import("./protocol.js").CallOptions} CallOptions */

/**
 * @typedef {{kind: "started"} | {kind: "progress", fraction: number} | {kind: "failed"}
 *   | {kind: "reply", reply: Reply, memoryBytes: number}} Report
 */

/** @typedef {Reply | "stopped" | "never started" | "died"} Outcome */

// WebAssembly never hands memory back, so only a new worker frees it.
const MEMORY_LIMIT = 256 * 2 ** 20;
// A call that is no longer wanted may finish if it is quick, so that the solved tables survive.
const GRACE_MS = 250;
// A worker that the browser ends says nothing; a live one keeps reporting.
const START_LIMIT_MS = 3000;
const SILENCE_LIMIT_MS = 20_000;

export class SolvingWorker {
  #source;
  #module;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} script the worker's whole source
   * @param {WebAssembly.Module} module
   */
  constructor(script, module) {
    this.#source = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#module = module;
  }

  /**
   * @param {string} route
   * @param {string} body
   * @param {CallOptions} options
   * @returns {Promise<Reply | null>} null when this browser lets no worker start
   */
  send(route, body, options) {
    const turn = this.#queue.then(() => this.#tryTwice(route, body, options));
    this.#queue = turn.catch(() => {});
    return new Promise((resolve, reject) => {
      const stop = () => reject(CallError.aborted());
      options.signal?.addEventListener("abort", stop);
      turn.then(resolve, reject).finally(() => options.signal?.removeEventListener("abort", stop));
    });
  }

  /**
   * @param {string} route
   * @param {string} body
   * @param {CallOptions} options
   */
  async #tryTwice(route, body, options) {
    let outcome = await this.#attempt(route, body, options);
    if (typeof outcome === "string") outcome = await this.#attempt(route, body, options);
    if (outcome === "stopped") throw CallError.aborted();
    if (outcome === "died") throw CallError.crashed();
    return outcome === "never started" ? null : outcome;
  }

  /**
   * @param {string} route
   * @param {string} body
   * @param {CallOptions} options
   * @returns {Promise<Outcome>}
   */
  #attempt(route, body, { signal, onProgress }) {
    if (signal?.aborted) return Promise.resolve("stopped");
    try {
      this.#worker ??= new Worker(this.#source);
    } catch {
      return Promise.resolve("never started");
    }
    const worker = this.#worker;
    return new Promise((resolve) => {
      let started = false;
      const fail = () => finish(started ? "died" : "never started", true);
      let timer = setTimeout(fail, START_LIMIT_MS);
      const stop = () => {
        clearTimeout(timer);
        timer = setTimeout(() => finish("stopped", true), GRACE_MS);
      };
      /** @type {(outcome: Outcome, replace: boolean) => void} */
      const finish = (outcome, replace) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
        worker.onmessage = worker.onerror = null;
        if (replace) {
          worker.terminate();
          this.#worker = null;
        }
        resolve(outcome);
      };
      signal?.addEventListener("abort", stop);
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if (data.kind === "reply") return finish(data.reply, data.memoryBytes > MEMORY_LIMIT);
        if (data.kind === "failed") return fail();
        if (signal?.aborted) return;
        started = true;
        clearTimeout(timer);
        timer = setTimeout(fail, SILENCE_LIMIT_MS);
        if (data.kind === "progress") onProgress?.(data.fraction);
      };
      worker.postMessage({ module: this.#module, route, body });
    });
  }
}
