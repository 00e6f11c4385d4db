import { press } from "./page-helpers.js";
import { expect, test } from "./support/test.js";

test("the example page animates its own strategy beside Kafka's", async ({ page }) => {
  await page.goto("custom-assignor/");
  const app = page.frameLocator("iframe");
  await expect(app.locator("h3")).toHaveText(["Range", "Sticky", "whole-topics"]);
  // A goes to C1 and B to C2; without C1, A goes to C2 and B to C3.
  await expect(app.getByRole("img").last()).toHaveAccessibleName(
    "Before: C1 A0 and A1; C2 B0 and B1; C3 idle. After: C2 A0 and A1; C3 B0 and B1.",
  );
});

test("a strategy, and an address that names it, wait for the second download", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/rest-\w+\.wasm$/, (route) => released.then(() => route.continue()));
  await page.goto("#/play?paused=1");
  await expect(page.getByRole("button", { name: "Kill C2" })).toBeVisible();
  await page.evaluate(() => {
    const assign = ({ members }) => ({ [members[0].id]: { A: [0, 1], B: [0, 1] } });
    window.dispatchEvent(new CustomEvent("rebalance-lab:assignor", { detail: { name: "greedy", assign } }));
    location.hash = "#/play?strategy=custom:greedy&paused=1";
  });
  release();
  await expect(page.getByRole("radio", { name: "greedy" })).toBeChecked();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a strategy that fails is named, and the page keeps its run", async ({ page }) => {
  await page.goto("#/play?strategy=custom:lazy");
  await expect(page.getByRole("alert")).toContainText("custom:lazy");
  await press(page, "Dismiss");
  await page.evaluate(() => {
    const detail = { name: "lazy", assign: () => ({}) };
    window.dispatchEvent(new CustomEvent("rebalance-lab:assignor", { detail }));
  });
  await page.getByRole("radio", { name: "lazy" }).click();
  await expect(page.getByRole("alert")).toContainText(/custom:lazy.*A-0/);
  await expect(page.getByRole("main")).toContainText("Range leaves C3 idle");
  await expect(page.getByRole("radio", { name: "Range" })).toBeChecked();
});
