// What can only happen to the served page.

import { button, expect, expectLeft, PHONE, PROJECTOR, serve, test, tile } from "./harness.js";
import { expectLink, expectTurn, message, OLD_PROJECTOR } from "./playing.js";
import { said } from "./said.js";

test("a game carries on when the server restarts", async ({ page }) => {
  let server = await serve();
  try {
    await page.goto(`${server.url}#n=12&moves=4`);
    await expectLeft(page, [1, 2, 3, 6]);
    await server.stop();
    await tile(page, 6).click();
    await expect(page.locator(".notice")).toContainText("Your game is safe");
    server = await serve(new URL(server.url).port);
    await expectLeft(page, [1, 2, 3]);
    await expectLink(page, "#n=12&moves=4,6");
    await expect(page.locator(".notice")).toHaveCount(0);
  } finally {
    await server.stop();
  }
});

test("a move made while the server is silent survives a reload", async ({ page, open }) => {
  await open("#n=12&moves=4");
  await expectLeft(page, [1, 2, 3, 6]);
  await page.route("**/api/page/session", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/api/page/session"), tile(page, 6).click()]);
  await page.reload();
  await expectLink(page, "#n=12&moves=4,6");
});

test("clicks on a board that is not answering play one move", async ({ page, open }) => {
  await open("#n=36&moves=");
  await expectTurn(page, "Player 1’s turn");
  await page.route("**/api/page/session", (route) => route.abort());
  for (const value of [36, 4, 1]) await tile(page, value).click();
  await expect(page.locator(".notice")).toContainText("Trying again");
  await expect(page.locator(".tile.pointed")).toHaveText("36");
  await page.unrouteAll();
  await expectTurn(page, "Player 2’s turn");
  await tile(page, 6).click();
  await expectLink(page, "#n=36&moves=36,6");
});

test("a fault or a network's login page is tried again", async ({ page, open }) => {
  const fault = { status: 500, json: { error: { code: "internal", message: "Oops." } } };
  const login = { contentType: "text/html", body: "<h1>Log in</h1>" };
  for (const reply of [fault, login, { ...login, status: 511 }]) {
    await open("#n=12&moves=&opponent=perfect");
    for (const route of ["session", "computer"]) {
      await page.route(`**/api/page/${route}`, (call) => call.fulfill(reply), { times: 1 });
    }
    await tile(page, 4).click();
    await expectLeft(page, [1, 2, 3]);
    await expect(page.locator(".notice")).toHaveCount(0);
  }
});

test("a tap while the computer's move is on its way is never played", async ({ page, open }) => {
  const held = [];
  const isReply = (call) => call.request().postData().includes('"kind":"reply"');
  await page.route("**/api/page/session", (call) =>
    isReply(call) ? held.push(call) : call.continue(),
  );
  await open("#n=36&moves=36&opponent=perfect&seed=1");
  await expect.poll(() => held.length).toBe(1);
  await tile(page, 2).click();
  await expect(message(page)).toHaveText(said("match-wait"));
  await held[0].continue();
  await expectTurn(page, "Your turn");
  await expectLink(page, "#n=36&moves=36,6&opponent=perfect&seed=1");
});

test("the notice of thinking covers nothing of the banner", async ({ page, open }) => {
  await page.route("**/api/page/computer", () => {});
  await open("#n=12&moves=4&opponent=perfect");
  await expect(page.getByRole("progressbar")).toBeVisible();
  for (const size of [PHONE, OLD_PROJECTOR, PROJECTOR]) {
    await page.setViewportSize(size);
    await page.evaluate(
      (on) => document.documentElement.classList.toggle("projector", on),
      size !== PHONE,
    );
    const [notice, banner] = await Promise.all(
      [".notice", ".turn"].map((part) => page.locator(part).boundingBox()),
    );
    expect(notice.y + notice.height).toBeLessThanOrEqual(banner.y);
  }
});

test("slow thinking can be stopped and started again", async ({ page, open }) => {
  await page.route("**/api/page/computer", () => {}, { times: 1 });
  await open("#n=12&moves=4&opponent=perfect");
  await expect(page.getByRole("progressbar", { name: "Thinking" })).toBeVisible();
  await button(page, "Stop").click();
  await expect(message(page)).toContainText("stopped");
  await button(page, "Let the computer move").click();
  await expectLeft(page, [1, 2, 3]);
  await expectTurn(page, "Your turn");
});

test("the offline file is offered only by a server that has it", async ({ page, open }) => {
  const offer = page.getByText("Download the offline file");
  let file = null;
  await page.route("**/api/page/host", (route) => route.fulfill({ json: { offline_file: file } }));
  await Promise.all([page.waitForResponse("**/api/page/host"), open()]);
  await expect(offer).toBeHidden();

  // Only a release build embeds the file, so another of the server's files stands in for it.
  file = "/icon.svg";
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent("download"), offer.click()]);
  expect(download.suggestedFilename()).toMatch(/^divisor-nim\./);
  expect(new URL(download.url()).pathname).toBe(file);
  expect(await download.failure()).toBeNull();
});
