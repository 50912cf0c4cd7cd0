// The lessons while the server is slow or away.

import { button, expect, expectLeft, test } from "./harness.js";
import { conjecture, message, rows } from "./learning.js";
import { said } from "./said.js";

test("a row added while the server is away is shown, and kept", async ({ page, open }) => {
  await open("#page=conjectures");
  await button(page, "Add").waitFor();
  await page.route("**/api/**", (route) => route.abort());
  await conjecture(page, "2^2*3", "12");
  await conjecture(page, "12", "5");
  await expect(page.getByRole("cell", { name: "Waiting for the server" })).toHaveCount(2);
  await page.goto("about:blank");
  await page.unroute("**/api/**");
  await open("#page=conjectures");
  await expect(rows(page)).toHaveText(["12"]);
  await expect(page.locator(".notice")).toContainText(said("saved-earlier-lost"));
});

test("tiles added while the server is away are there after a reload", async ({ page, open }) => {
  await open("#page=build&numbers=1,2");
  await expectLeft(page, [1, 2]);
  await page.route("**/api/page/build", () => {});
  for (const _ of [3, 5]) await button(page, said("build-add")).click();
  await page.goto("about:blank");
  await page.unrouteAll();
  await open("#page=build&numbers=1,2");
  await expectLeft(page, [1, 2, 3, 5]);
  // They are made only once.
  await open("#page=build&numbers=1,2");
  await expectLeft(page, [1, 2]);
});

test("Stop leaves no old answer under the new number", async ({ page, open }) => {
  await open("#page=atlas&n=36");
  await expect(message(page)).toContainText("take 6");
  await page.route("**/api/page/look-up", () => {});
  await page.getByLabel("Any number").fill("735134400");
  await button(page, "Look up").click();
  await button(page, "Stop").click();
  await expect(message(page)).toHaveText(said("atlas-stopped"));
  await expect(page.getByRole("table")).toHaveCount(0);
  await expect(page).not.toHaveURL(/n=/);
});
