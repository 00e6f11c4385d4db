// The records on the stage, and the first screen.

import { button, cli, fromMenu, linkTo, overflow, press, sentence } from "./page-helpers.js";
import { expect, test } from "./support/test.js";
import { letFramesPass, letWorkEnd } from "./support/waits.js";

const CRASH = "example=classroom-crash&paused=1";
const PHONE = { width: 390, height: 664 };
const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex='0']";

const stage = (page) => page.getByRole("region", { name: "Topics, consumers and the coordinator" });
const waiting = (scope) => scope.locator("[data-waiting]").evaluateAll((tiles) => tiles.map((tile) => Number(tile.dataset.waiting)));
const dots = (page) => stage(page).locator("path.records").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join("|"));

test("the first screen is calm, says what this is, and leads to the first lesson", async ({ page }) => {
  await page.goto("");
  await expect(page.locator("[data-sentence]")).toHaveText("Kafka feeds records to the consumer group “orders”. Kill C2, and see what happens.");
  await letWorkEnd(page);
  expect(await page.locator(CONTROLS).count()).toBeLessThanOrEqual(30);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  await press(page, "Pause");
  await expect(button(page, "Step forward")).toBeVisible();
  expect(await page.locator(CONTROLS).count()).toBeLessThanOrEqual(31);
  await page.getByRole("link", { name: /first lesson/ }).click();
  await expect(page).toHaveURL(/lessons\/basics\/1/);
});

test("the rest is one step from the first screen", async ({ page }) => {
  await page.goto("");
  await press(page, "Details");
  await expect(stage(page).getByRole("img").getByText("PreparingRebalance")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Charts" })).toBeVisible();
  await press(page, "Details");
  await fromMenu(page, "Help");
  await page.keyboard.press("Escape");
  await expect(button(page, "More")).toBeFocused();
  await fromMenu(page, "Sizing");
  await expect(sentence(page)).toContainText("partitions");
  await expect(page.getByRole("complementary")).toHaveCount(0);
});

test("an outage shows who is stuck, what piles up and whom the coordinator waits for", async ({ page }) => {
  await page.goto(`#/play?${CRASH}&t=57000`);
  // Ten records a second, since the kill at 20 s. The last heartbeat was at 18 s.
  await expect(stage(page).locator(".stuck")).toHaveText(/^A137[01] waitinggrowing$/);
  expect((await waiting(page)).map((count) => Math.round(count / 10))).toEqual([0, 37, 0, 0]);
  await expect(stage(page).locator(".coordinator")).toHaveText(/Waits to hear from C2 6\ss more\s*then removes it\s*Stable/);
  await expect(stage(page).locator(".dot-key")).toHaveText("= 10 records");
  await expect(stage(page).locator(".consumer.down")).toContainText(/\d\d (done, )?not committed/);
});

test("the stage's counts are the report's", async ({ page }) => {
  const scenario = `duration: 90s
topics: { A: { partitions: 2, rate: 30, backlog: 4000 } }
groups: { g: { consumers: [C1, { name: C2, commit: before-processing }, C3], strategy: range, processing: 40ms } }
events: [{ at: 15s, do: kill, consumer: C1 }, { at: 17s, do: kill, consumer: C2 }]`;
  const { totals } = Object.values(JSON.parse(cli(scenario, "run", "--json")).groups)[0];
  expect(Math.min(totals.pending, totals.duplicates, totals.skipped)).toBeGreaterThan(0);
  await page.goto(linkTo(scenario, "&paused=1&t=90000"));
  await expect(stage(page).locator(".dot-key")).toContainText(`${totals.duplicates} done twice${totals.skipped} never done`);
  expect((await waiting(page)).reduce((sum, count) => sum + count)).toBe(totals.pending);
});

test("dots move while it plays, and a moment looks the same however it is reached", async ({ page }) => {
  await page.goto(`#/play?${CRASH}&t=20000`);
  await expect(stage(page).locator(".stuck")).toBeVisible();
  const atKill = await dots(page);
  await letFramesPass(page);
  expect(await dots(page)).toBe(atKill);
  await press(page, "Play");
  await expect.poll(() => dots(page)).not.toBe(atKill);
  await press(page, "Pause");
  await press(page, "Step back");
  await expect(page.locator(".clock")).toHaveText("0:20.000");
  expect(await dots(page)).toBe(atKill);
});

test("reduced motion has still piles and counts, and no dots on their way", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`#/play?${CRASH}&t=57000`);
  await expect(stage(page).locator(".stuck path.records")).toBeVisible();
  await expect(stage(page).locator(".travellers")).toBeHidden();
});

test("partitions travel on the stage while they do in before and after", async ({ page }) => {
  const heightOfA1 = async () => (await stage(page).locator(".chip").filter({ hasText: "A1" }).boundingBox()).y;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`#/play?${CRASH}&t=63020`);
  const heights = [];
  while ((await page.locator(".rebalance .stat.pending").count()) > 0 || heights.length === 0) {
    await press(page, "Step forward");
    if ((await page.locator(".rebalance .arrow").count()) > 0) heights.push(await heightOfA1());
  }
  expect(new Set(heights).size).toBeGreaterThan(2);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
});

test("Compare races its sides, and the cooperative one keeps reading", async ({ page }) => {
  await page.goto(linkTo(`topics: { A: { partitions: 4, rate: 40 } }
groups: { g: { consumers: 2 } }
events: [{ at: 19s, do: stall, consumer: C2, for: 30s }, { at: 20s, do: start, consumer: C3 }]
compare: [sticky, cooperative-sticky]`, "&paused=1&t=45000"));
  await expect(page.getByRole("region", { name: "Sticky", exact: true }).locator(".stuck")).toHaveCount(4);
  await expect(page.getByRole("region", { name: "CooperativeSticky" }).locator(".stuck")).toHaveCount(2);
});

test("on a phone the button, the sentence and the effect share a screen", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const address of ["#/play", "#/compare"]) {
    await page.goto(address);
    await expect(button(page, "Kill C2")).toBeInViewport({ ratio: 1 });
    await press(page, "Kill C2");
    await expect(page.locator(".stuck").first()).toBeInViewport({ ratio: 1 });
    await expect(sentence(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Kill C1")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.goto("about:blank");
  }
});

test("cards, tiles and the toolbar have the user's names, and no two cards one", async ({ page }) => {
  await page.goto(linkTo(`title: Black Friday
topics: { shop.orders.created: 1, shop.orders.cancelled: 1 }
groups: { faturamento: { consumers: [faturamento-1, faturamento-2] } }`, "&paused=1"));
  await expect(page.locator(".toolbar")).toContainText("Black Friday");
  await expect(stage(page)).toContainText("Consumer group “faturamento”");
  await expect(stage(page).locator(".consumer .name")).toHaveText(["faturamento-1", "faturamento-2"]);
  await expect(stage(page).locator("[data-partition] .label")).toHaveText([/created-0$/, /cancelled-0$/]);

  const alike = ["one", "two", "six"].map((middle) => `the-same-long-start${middle}and-the-same-long-end!`);
  await page.setViewportSize(PHONE);
  await page.goto(linkTo(JSON.stringify({ topics: { A: 3 }, groups: { g: { consumers: alike } } }), "&paused=1"));
  await expect(stage(page).locator(".consumer")).toHaveCount(3);
  expect(new Set(await stage(page).locator(".consumer .name").allTextContents()).size).toBe(3);
});
