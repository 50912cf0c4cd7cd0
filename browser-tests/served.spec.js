// What can only happen to the served page.

import { button, expect, expectLeft, serve, test, tile } from "./harness.js";
import { expectLink, expectTurn, message } from "./playing.js";

test("a game carries on when the server restarts", async ({ page }) => {
  let server = await serve();
  try {
    await page.goto(`${server.url}#n=12&moves=4`);
    await expectLeft(page, [1, 2, 3, 6]);
    await server.stop();
    await tile(page, 6).click();
    await expect(page.locator(".notice")).toContainText("Your game is safe");
    await expectLink(page, "#n=12&moves=4,6");
    server = await serve(new URL(server.url).port);
    await expectLeft(page, [1, 2, 3]);
    await expect(page.locator(".notice")).toHaveCount(0);
  } finally {
    await server.stop();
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
