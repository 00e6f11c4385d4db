import { button, drawer, fill, linkTo, press, sentence, unfold } from "./page-helpers.js";
import { expect, test } from "./support/test.js";

/** One column of the table of costs. */
const column = (page, title) =>
  page.getByRole("table").evaluate((table, wanted) => {
    const index = [...table.rows[0].cells].findIndex((cell) => cell.textContent === wanted);
    return [...table.tBodies[0].rows].map((row) => Number(row.cells[index].textContent.replaceAll(",", "")));
  }, title);

const finished = (page) => expect(button(page, "Replay")).toBeVisible({ timeout: 60_000 });

test("one more click shows the same failure under three strategies", async ({ page }) => {
  await page.goto("");
  await press(page, "Kill C2");
  await press(page, "Compare with other strategies");
  await expect(sentence(page)).toHaveText("Same group, same failure: C2 is killed.");
  await expect(page.locator(".side h2")).toHaveText(["Range", "RoundRobin", "Sticky"]);
  await expect(page.locator(".side .stat:first-child strong")).toHaveText(["2", "3", "1"]);
  await expect(page.getByRole("region", { name: "RoundRobin" }).getByRole("img").nth(1)).toHaveAccessibleName(
    "Before: C1 A0 and B1; C2 A1; C3 B0. After: C1 A0 and B0; C3 A1 and B1.",
  );
});

test("one set of buttons drives the chosen strategies", async ({ page }) => {
  await page.goto("#/compare");
  await press(page, "What to compare (3)");
  await drawer(page).getByLabel("Range", { exact: true }).uncheck();
  await drawer(page).getByLabel("CooperativeSticky", { exact: true }).check();
  await press(page, "Close");
  await press(page, "Kill C2");
  await expect(page.locator(".side .stat:first-child strong")).toHaveText(["3", "1", "1"]);
  await expect(page.locator(".outcome")).toContainText(["Everyone paused", "Everyone paused", "Nobody else paused"]);
});

test("a rolling restart costs two rebalances a consumer, and none with static ids", async ({ page }) => {
  await page.goto("#/compare");
  await press(page, "What to compare (3)");
  await press(page, "Dynamic and static");
  await press(page, "More actions");
  const form = await unfold(page, "Rolling restart");
  await fill(form, "Down for", "8s");
  await expect(sentence(page)).toContainText("restarted in turn");
  await page.getByRole("slider").fill("2000");
  await finished(page);
  expect(await column(page, "Rebalances")).toEqual([6, 0]);
});

test("commit modes trade duplicates for skipped records", async ({ page }) => {
  await page.goto("#/compare?example=crash-and-commits&t=9999999");
  await finished(page);
  const [duplicates, skipped] = [await column(page, "Duplicates"), await column(page, "Skipped")];
  expect([duplicates[0] > 0, skipped[0]]).toEqual([true, 0]);
  expect([duplicates.at(-1), skipped.at(-1) > 0]).toEqual([0, true]);
});

test("the algorithm is stepped from a before and after view", async ({ page }) => {
  await page.goto("#/compare?example=classroom-crash&t=70000");
  await press(page, "How RoundRobin deals");
  for (const caption of ["Sort the members", "Sort the free partitions", "A0 goes to C1", "A1 goes to C3", "B0 goes to C1"]) {
    await press(drawer(page), "Next step");
    await expect(drawer(page).locator(".caption")).toContainText(caption);
  }
});

const best = (page, side) => page.getByRole("row", { name: new RegExp(`^${side}`) }).locator("mark");

const compared = (events, sides) =>
  linkTo(`topics: { A: { partitions: 6, rate: 60 } }
groups: { g: { consumers: 2 } }
events: ${events}
compare: ${sides}`, "&t=9999999");

test("a join's longest wait is its own, and not that of the forming", async ({ page }) => {
  await page.goto(compared("[{ at: 20s, do: start, consumer: C3 }]", "[sticky, uniform]"));
  const wait = (side) => page.getByRole("row", { name: new RegExp(`^${side}`) }).getByRole("cell").first();
  await expect(wait("Sticky").locator("mark")).toHaveText(/^\d+\sms$/);
  await expect(wait("KIP-848")).toHaveText(/^5\ss$/);
});

test("a side that is refused says so, and wins nothing", async ({ page }) => {
  const sides = "[range, { title: Patient, config: { session.timeout.ms: 3600000 } }]";
  await page.goto(compared("[{ at: 20s, do: kill, consumer: C2 }]", sides));
  const card = page.getByRole("region", { name: "Patient" });
  await expect(card).toContainText("INVALID_SESSION_TIMEOUT");
  await expect(card).toContainText("session.timeout.ms: 3600000");
  await expect(best(page, "Patient")).toHaveCount(0);
});

test("after a restart the cards count as the table does, and each rebalance can be reached", async ({ page }) => {
  await page.goto(compared("[{ at: 20s, do: restart, consumer: C2, down: 10s }]", "[range, sticky]"));
  // C2's three partitions go, and three come back.
  await expect(page.locator(".side .stat:first-child strong")).toHaveText(["6", "6"]);
  expect(await column(page, "Moves")).toEqual([6, 6]);
  await expect(page.locator(".side").first()).toContainText("Rebalance 2 of 2: 3 moved.");
  await press(page, "Previous rebalance");
  await expect(page.locator(".side").first()).toContainText("Rebalance 1 of 2: 3 moved.");
});

test("a timeline's marks add up to the table's duplicates", async ({ page }) => {
  await page.goto(compared("[{ at: 20s, do: disconnect, consumer: C2, for: 60s }]", "[range, roundrobin, sticky]"));
  await finished(page);
  const marks = await page.locator(".side").first().locator("button.mark").allTextContents();
  const [duplicates] = await column(page, "Duplicates");
  expect(duplicates).toBeGreaterThan(0);
  expect(marks.reduce((sum, text) => sum + parseInt(text.replace(",", "")), 0)).toBe(duplicates);
});
