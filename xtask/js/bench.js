// Times the offline file in Chromium, beside the native program on one thread.
// Run by `cargo xtask bench-page`: node bench.js PAGE PROGRAM

import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

const RUNS = 3;
/** Each is solved after N itself has been taken, a position that the atlas does not hold. */
const BOARDS = ["9240", "20160", "27720", "30030", "2^12*3^12"];
const LARGEST_N = 10_000;

const [file, program] = process.argv.slice(2);
const address = pathToFileURL(file).href;
const browser = await chromium.launch({ executablePath: process.env.DIVISOR_NIM_CHROMIUM });

/**
 * Makes one call to a new instance in a new page, so that no table and no compiled code is reused.
 * @param {string} route
 * @param {object} request
 */
async function callWasm(route, request) {
  const page = await browser.newPage();
  await page.goto(address);
  const call = async ([route, body]) => {
    const text = atob(document.getElementById("engine-wasm").textContent);
    const packed = new Blob([Uint8Array.from(text, (byte) => byte.charCodeAt(0))]);
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const bindings = globalThis.engineBindings();
    const { memory } = await bindings({ module_or_path: await new Response(stream).arrayBuffer() });
    const start = performance.now();
    const reply = new bindings.Host(false).call(route, body);
    const milliseconds = performance.now() - start;
    const answer = JSON.parse(new TextDecoder().decode(reply.body));
    return { answer, milliseconds, megabytes: memory.buffer.byteLength / 2 ** 20 };
  };
  const result = await page.evaluate(call, [route, JSON.stringify(request)]);
  await page.close();
  return result;
}

/** @param {string[]} args */
function callNative(args) {
  const start = performance.now();
  const output = execFileSync(program, [...args, "--json"], { maxBuffer: 2 ** 26 });
  const milliseconds = performance.now() - start;
  const answers = String(output).trim().split("\n");
  return { answers: answers.map((line) => JSON.parse(line)), milliseconds };
}

async function compareSolvers() {
  const rows = {};
  for (const n of BOARDS) {
    let [native, wasm, megabytes] = [Infinity, Infinity, 0];
    for (let run = 0; run < RUNS; run++) {
      const here = callNative(["solve", n, n, "--threads", "1"]);
      const there = await callWasm("/api/v1/solve", { n, moves: [n] });
      ok(there.answer.winning_moves, `the page could not solve ${n}`);
      deepStrictEqual(there.answer.winning_moves, here.answers[0].winning_moves);
      native = Math.min(native, here.milliseconds);
      wasm = Math.min(wasm, there.milliseconds);
      megabytes = Math.round(there.megabytes);
    }
    rows[n] = {
      "native ms": Math.round(native),
      "wasm ms": Math.round(wasm),
      ratio: Number((wasm / native).toFixed(2)),
      "wasm MB": megabytes,
    };
  }
  console.log(`\nSolving after the move N, best of ${RUNS}:`);
  console.table(rows);
}

async function timeOpponent() {
  const leastOfShape = new Map();
  for (const { n, shape } of callNative(["table", "4", `${LARGEST_N}`]).answers.reverse()) {
    if (`${shape}` !== "2") leastOfShape.set(`${shape.toSorted()}`, n);
  }
  let slowest = { n: "", milliseconds: 0 };
  let megabytes = 0;
  for (const n of leastOfShape.values()) {
    const game = { n, moves: [n], mirrored: false };
    const result = await callWasm("/api/page/computer", { game, level: "perfect", seed: "1" });
    deepStrictEqual(result.answer.note, null, `the opponent was not sure on ${n}`);
    if (result.milliseconds > slowest.milliseconds) slowest = { n, ...result };
    megabytes = Math.max(megabytes, result.megabytes);
  }
  console.log(
    `\nThe perfect reply to the move N, on all ${leastOfShape.size} shapes from 4 to ${LARGEST_N}:`,
    `at most ${Math.round(slowest.milliseconds)} ms (on ${slowest.n})`,
    `and ${Math.round(megabytes)} MB`,
  );
}

try {
  await compareSolvers();
  await timeOpponent();
} finally {
  await browser.close();
}
