// The forms of actions.

import { button, drawer, expectOwners, fill, fromMenu, press, saved, unfold } from "./page-helpers.js";
import { openHost } from "./support/hosts.js";
import { expect, test } from "./support/test.js";

/** Each form, the button that opens its drawer, and the event that it adds if nothing is typed. */
const FORMS = [
  ["Inspect C2", "Kill", "do: kill, consumer: C2 }"],
  ["Inspect C2", "Stop", "do: stop, consumer: C2 }"],
  ["Inspect C2", "Stop and start again", "do: restart, consumer: C2, down: 5s }"],
  ["Inspect C2", "Stall", "do: stall, consumer: C2, for: 6m }"],
  ["Inspect C2", "Disconnect", "do: disconnect, consumer: C2, for: 1m }"],
  ["More actions", "Rolling restart", "do: rolling_restart, down: 5s, every: 20s }"],
  ["More actions", "Scale", "do: scale, to: 4 }"],
  ["More actions", "Start a consumer", "do: start, consumer: C4 }"],
  ["More actions", "Create topic", "do: create_topic, topic: C, partitions: 2, rate: 20 }"],
  ["More actions", "Add partitions", "do: add_partitions, topic: A, count: 2 }"],
  ["More actions", "Change the rate", "do: set_rate, topic: A, rate: 20 }"],
  ["More actions", "Delete topic", "do: delete_topic, topic: A }"],
];

async function scenarioOf(page) {
  await press(page, "Share");
  return saved(page, "Save scenario");
}

for (const [opener, name, event] of FORMS) {
  test(`${name} adds its event`, async ({ page }) => {
    await page.goto("#/play?paused=1");
    await (opener === "More actions" ? fromMenu : press)(page, opener);
    await press(await unfold(page, name), name);
    expect(await scenarioOf(page)).toContain(event);
  });
}

test("Enter submits what was just typed, and a mistake stays with its reason", async ({ page }) => {
  await page.goto("#/play?paused=1");
  await fromMenu(page, "More actions");
  const form = await unfold(page, "Rolling restart");
  await form.getByLabel("Down for").fill("8s");
  await fill(form, "One every", "soon");
  await expect(form.getByRole("alert")).toContainText('One every: "soon" is not a time');
  await fill(form, "One every", "30s");
  await expect(drawer(page)).toHaveCount(0);
  expect(await scenarioOf(page)).toContain("do: rolling_restart, down: 8s, every: 30s }");
});

test("a refused setting holds its form back", async ({ page }) => {
  await page.goto("#/play?paused=1");
  await fromMenu(page, "More actions");
  const form = await unfold(page, "Rolling restart");
  const settings = await unfold(page, "With other settings");
  await fill(settings, "processing", "slow");
  await expect(settings.getByRole("alert")).toBeVisible();
  await settings.locator("summary").click();
  await press(form, "Rolling restart");
  await expect(settings.getByLabel("processing", { exact: true })).toBeFocused();
  await fill(settings, "processing", "7ms");
  await expect(drawer(page)).toHaveCount(0);
  expect((await scenarioOf(page)).match(/do: rolling_restart.*/g)).toEqual(["do: rolling_restart, down: 5s, every: 20s, set: { processing: 7ms } }"]);
});

test("the Enter that ends a Chinese word submits nothing", async ({ page }) => {
  await page.goto("#/play?paused=1");
  await fromMenu(page, "More actions");
  const name = (await unfold(page, "Start a consumer")).getByLabel("Name", { exact: true });
  await name.fill("订单");
  await name.dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: true });
  await name.pressSequentially("服务", { delay: 50 });
  await name.press("Enter");
  await expect(button(page, "Kill 订单服务")).toBeVisible();
});

test("Enter submits in a sandboxed frame too", async ({ page }) => {
  await openHost(page, `<iframe sandbox="allow-scripts" src="rebalance-lab.html" width="1250" height="690"></iframe>`);
  const frame = page.frameLocator("iframe");
  await fromMenu(frame, "More actions");
  await fill(await unfold(frame, "Scale"), "Consumers", "1");
  await expectOwners(frame, "C1: A-0 A-1 B-0 B-1");
});
