// How the page loads.

import { expectOwners } from "./page-helpers.js";
import { test } from "./support/test.js";

test("the program starts whatever type the server gives it", async ({ page }) => {
  await page.route(/\.wasm$/, async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await page.goto("");
  await expectOwners(page, "C1: A-0 B-0; C2: A-1 B-1");
});
