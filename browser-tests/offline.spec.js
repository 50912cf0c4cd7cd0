// What only the offline file has to do.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { button, expect, expectLeft, serve, test, tile } from "./harness.js";
import { said } from "./said.js";

const AGAINST_PERFECT = "#n=12&moves=&opponent=perfect";

/** Takes 4, to which the only winning reply is 6. */
async function expectPerfectReply(page) {
  await tile(page, 4).click();
  await expectLeft(page, [1, 2, 3]);
}

/** Lets a test change what workers do. `wrap` takes the class and returns its stand-in. */
function replaceWorkers(page, wrap) {
  return page.addInitScript(`globalThis.Worker = (${wrap})(Worker);`);
}

test("it plays from disk, in a worker, and asks for nothing else", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(AGAINST_PERFECT);
  await expectPerfectReply(page);
  expect(page.workers()).toHaveLength(1);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toHaveLength(1);
});

test("a hosted copy plays, and offers itself for download", async ({ page, address }) => {
  const file = await readFile(new URL(address));
  const host = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(file),
  );
  await once(host.listen(0, "127.0.0.1"), "listening");
  try {
    const url = `http://127.0.0.1:${host.address().port}/club/`;
    await page.goto(url + AGAINST_PERFECT);
    await expectPerfectReply(page);
    await page.goto(`${url}#page=about`);
    const event = page.waitForEvent("download");
    await page.locator("a[download]").click();
    const copy = await event;
    expect(copy.suggestedFilename()).toBe("divisor-nim.html");
    expect(file.equals(await readFile(await copy.path()))).toBe(true);
  } finally {
    host.close().closeAllConnections();
  }
});

test("a worker that dies in silence is replaced", async ({ page, open }) => {
  await replaceWorkers(page, (Real) => {
    globalThis.workersMade = 0;
    return class extends Real {
      constructor(source) {
        super(source);
        if (++globalThis.workersMade === 1) this.terminate();
      }
    };
  });
  await open(AGAINST_PERFECT);
  await expectPerfectReply(page);
  expect(await page.evaluate("workersMade")).toBe(2);
});

test("the game goes on where workers and storage are blocked", async ({ page, open }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["Worker", "localStorage"]) Object.defineProperty(globalThis, name, { get });
  });
  await open(AGAINST_PERFECT);
  await expectPerfectReply(page);
});

test("the rules answer during a solve, and Stop ends its worker", async ({ page, open }) => {
  // The first two workers report progress and never finish, whatever the speed of the machine.
  await replaceWorkers(page, (Real) => {
    const endless = `onmessage = () => { postMessage({ kind: "progress", fraction: 0.25 }); for (;;); }`;
    let made = 0;
    return class extends Real {
      constructor(source) {
        super(++made <= 2 ? URL.createObjectURL(new Blob([endless])) : source);
      }
    };
  });
  await open("#n=12&moves=");
  async function startSolve() {
    await button(page, "Hint").click();
    await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 0.25);
  }
  await startSolve();
  await button(page, "Stop").click();
  await expect.poll(() => page.workers().length).toBe(0);

  await startSolve();
  await tile(page, 3).click();
  await expectLeft(page, [1, 2, 4]);
  await page.evaluate((link) => location.assign(link), AGAINST_PERFECT);
  await expectPerfectReply(page);
});

test("a position out of reach gets a move and an honest word", async ({ page, open }) => {
  await open("#n=720720&moves=720720&opponent=perfect");
  await expect(page.locator(".message")).toContainText(said("computer-not-sure"), {
    timeout: 30_000,
  });
  await expect(page).toHaveURL(/moves=720720,\d+/);
});

test("it prints the same pack as the native program, byte for byte", async ({ page, open }) => {
  await open("#page=print&numbers=720&seed=7&paper=a4&only=ABCDEFGH");
  const event = page.waitForEvent("download");
  await button(page, "Download the pack").click();
  const pack = await readFile(await (await event).path());

  const server = await serve();
  try {
    const order = { week: 1, level: "standard", numbers: "720", boards: "", seed: "7" };
    const data = { order: { ...order, paper: "a4", mirrored: false }, part: "pack", only: "A-H" };
    const native = await page.request.post(`${server.url}api/page/sheets`, { data });
    expect(pack.equals(await native.body())).toBe(true);
  } finally {
    await server.stop();
  }
});
