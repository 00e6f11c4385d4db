// The page says what its fetched wording says, and works in another language.

import { speakPseudoLanguage } from "./support/pseudo.js";
import { expect, test } from "./support/test.js";

test("the playground, a lesson and a tool speak the language that is served", async ({ page }) => {
  // The pseudo-language may have to be compiled first.
  test.setTimeout(600_000);
  await speakPseudoLanguage(page);
  for (const address of ["play?example=classroom-crash&paused=1&t=120000", "lessons/basics/6?paused=1", "sizing"]) {
    await page.goto("about:blank");
    await page.goto(`#/${address}`);
    await expect(page.getByRole("main")).toContainText("組");
    await expect(page.getByRole("main")).not.toContainText(/\b(the|partitions)\b/);
  }
});
