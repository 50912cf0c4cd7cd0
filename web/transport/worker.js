// Runs in the solving worker: answers one long call at a time.

import { instantiate } from "./instance.js";

const REPORT_EVERY_MS = 100;

/** @type {Promise<import("./instance.js").Instance> | undefined} */
let instance;
let lastReport = 0;

/** @param {import("./solver.js").Report} report */
function post(report) {
  postMessage(report);
}

Reflect.set(globalThis, "reportProgress", (/** @type {number} */ fraction) => {
  if (performance.now() - lastReport < REPORT_EVERY_MS) return;
  lastReport = performance.now();
  post({ kind: "progress", fraction });
});

addEventListener("message", async ({ data: { module, route, body } }) => {
  try {
    instance ??= instantiate(module, true);
    const { call, memoryBytes } = await instance;
    post({ kind: "started" });
    const reply = call(route, body);
    post({ kind: "reply", reply, memoryBytes: memoryBytes() });
  } catch {
    post({ kind: "failed" });
  }
});

addEventListener("messageerror", () => post({ kind: "failed" }));
