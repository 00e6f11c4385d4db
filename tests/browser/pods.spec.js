import { linkTo, overflow, press, sentence } from "./page-helpers.js";
import { expect, test } from "./support/test.js";

const GROUP = `
topics: { A: { partitions: 4, rate: 20 } }
groups: { shop: { pods: { replicas: 2, threads: 2, start_up: 20s } } }`;

const captions = (page) => page.locator(".pod text").allTextContents();

test("a rollout is one press, and its old pods leave the stage", async ({ page }) => {
  await page.goto(linkTo(GROUP, "&t=20000&paused=1"));
  await expect.poll(() => captions(page)).toEqual(["pod shop-a1", "pod shop-a2"]);
  await press(page, "Roll out");
  await expect(sentence(page)).toHaveText("A rollout begins. Kubernetes creates pod b1.");
  await page.goto(linkTo(`${GROUP}\nevents: [{ at: 20s, do: rollout }]`, "&t=30000&paused=1"));
  await expect.poll(() => captions(page)).toEqual(["shop-a1: old pod", "shop-a2: old pod", "shop-b1: ready in 10\u00a0s"]);
  expect(await overflow(page)).toMatchObject({ x: 0 });
  await page.goto(linkTo(`${GROUP}\nevents: [{ at: 20s, do: rollout }]`, "&t=90000&paused=1"));
  await expect.poll(() => captions(page)).toEqual(["pod shop-b1", "pod shop-b2"]);
});

test("a pod's buttons act on all its consumers", async ({ page }) => {
  await page.goto(linkTo(GROUP, "&t=20000&paused=1"));
  await press(page, "Kill shop-a2");
  await expect(sentence(page)).toContainText("shop-a2-0 and shop-a2-1 have crashed");
  await expect(sentence(page)).toContainText("The pod will be back in 20 s.");
  await expect(page.getByRole("button", { name: /^Restart/ })).toHaveCount(0);
  await press(page, "Add pod");
  await expect(page.locator(".pod")).toHaveCount(3);
});

test("Settings puts a group into pods, and More actions then offers what suits them", async ({ page }) => {
  await page.goto(linkTo("topics: { A: 4 }\ngroups: { shop: { consumers: 3 } }", "&paused=1"));
  await press(page, "Settings");
  await page.getByLabel("Runs in Kubernetes").check();
  await page.getByRole("combobox", { name: /^kind/ }).selectOption("statefulset");
  await expect.poll(() => captions(page)).toEqual(["pod shop-0", "pod shop-1", "pod shop-2"]);
  await press(page, "More actions");
  await expect(page.locator("summary", { hasText: "Roll out" })).toBeVisible();
  await expect(page.locator("summary", { hasText: "Rolling restart" })).toHaveCount(0);
});
