// What the specs about testing a rule have in common.

import { button, expect } from "./harness.js";
import { said } from "./said.js";

export const result = (page) => page.getByRole("region", { name: "The last test" });
export const when = (page, line) => page.getByLabel(`When N, line ${line}`, { exact: true });
export const take = (page, line) => page.getByLabel(`Take, line ${line}`, { exact: true });

/** Adds a first line, by the words in its two menus. A number stands for its shape. */
export async function addLine(page, kind, move) {
  await button(page, "Add a line").click();
  const isShape = typeof kind === "number";
  await expect(when(page, 1)).toBeFocused();
  await when(page, 1).selectOption({ label: isShape ? said("when-same-shape") : kind });
  if (isShape) {
    await page.getByLabel(said("rules-shape-box", { line: 1 })).fill(String(kind));
    await page.keyboard.press("Enter");
  }
  await take(page, 1).selectOption({ label: move });
}

export async function expectFirstFailure(page, n) {
  await button(page, "Test the rule").click();
  await expect(result(page).getByRole("heading")).toContainText(`first fails at ${n}.`);
}
