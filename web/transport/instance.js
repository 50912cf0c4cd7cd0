// One running copy of the WebAssembly build. The page has one and its worker has another.

/** @typedef {import("./protocol.js").Reply} Reply */

/**
 * @typedef {object} Instance
 * @property {(route: string) => boolean} isLong
 * @property {(route: string, body: string) => Reply} call throws only when the code trapped,
 *   after which the instance must not be used again
 * @property {() => number} memoryBytes
 */

/**
 * @param {WebAssembly.Module} module
 * @param {boolean} reportsProgress whether to call the global `reportProgress` while solving
 * @returns {Promise<Instance>}
 */
export async function instantiate(module, reportsProgress) {
  // The offline file wraps wasm-bindgen's output in this function, so each call is a fresh copy.
  const bindings = Reflect.get(globalThis, "engineBindings")();
  const { memory } = await bindings({ module_or_path: module });
  const host = new bindings.Host(reportsProgress);
  return {
    isLong: (route) => host.isLong(route),
    call(route, request) {
      const reply = host.call(route, request);
      const { status, contentType, body } = reply;
      reply.free();
      return { status, contentType, body };
    },
    memoryBytes: () => memory.buffer.byteLength,
  };
}
