// Keys, Sizing and Your group, whose code is fetched when they are asked for.

import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { button, expectOwners, fromMenu, press, sentence } from "./page-helpers.js";
import { openHost } from "./support/hosts.js";
import { expect, siteFolder, test } from "./support/test.js";

const TOOLS_CODE = /\/tools-\w+\.wasm$/;
const tab = (scope, name) => scope.getByRole("link", { name, exact: true });

test("only a tool, or a pointer on its tab, fetches the tools, and only once", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => TOOLS_CODE.test(request.url()) && fetched.push(request.url()));
  await page.goto("#/lessons/keys/8");
  await expect(page.locator(".chip.followed")).toBeVisible();
  await page.goto("#/compare");
  await expect(page.locator(".side").first()).toBeVisible();
  expect(fetched).toEqual([]);

  await tab(page, "Sizing").hover();
  await expect.poll(() => fetched.length).toBe(1);
  await tab(page, "Sizing").click();
  await expect(sentence(page)).toContainText("need 3 partitions");
  await tab(page, "Keys").click();
  await expect(sentence(page)).toContainText("24 keys in 4 partitions");
  expect(fetched).toHaveLength(1);
});

test("the wait shows, and a tool that was left meanwhile stays away", async ({ page }) => {
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route(TOOLS_CODE, (route) => gate.then(() => route.continue()));
  await page.goto("#/keys");
  await expect(page.getByText("Loading…")).toBeVisible();
  await tab(page, "Playground").click();
  await expect(page.getByText("Loading…")).toBeHidden();
  letThrough();
  await expect(page.locator("#tools")).toBeEmpty();
  await expect(page.getByRole("main")).toHaveCount(1);
  await fromMenu(page, "Keys");
  await expect(sentence(page)).toContainText("24 keys");
});

test("a tool that cannot be fetched says so, spoils nothing else, and can be tried again", async ({ page, complaints }) => {
  await page.route(TOOLS_CODE, (route) => route.fulfill({ status: 503 }));
  await page.goto("#/sizing?rate=100");
  await expect(page.getByRole("alert")).toContainText("This part of the page could not be loaded");
  await tab(page, "Playground").click();
  await expectOwners(page, "C1: A-0 B-0; C2: A-1 B-1");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await expect(button(page, "Try again")).toBeVisible();
  await page.unroute(TOOLS_CODE);
  await press(page, "Try again");
  await expect(sentence(page)).toContainText("100 records a second");
  expect(complaints.splice(0).filter((complaint) => !complaint.includes("503"))).toEqual([]);
});

test("the offline file has the tools, on a disk and in a sandboxed frame", async ({ page }) => {
  async function simulateKeys(scope) {
    await expect(sentence(scope)).toContainText("24 keys in 5 partitions");
    await press(scope, "Simulate this");
    await expect(scope.locator("[data-partition]")).toHaveCount(5);
  }
  await openHost(page, `<iframe sandbox="allow-scripts" src="rebalance-lab.html#/keys?partitions=5" width="1250" height="690"></iframe>`);
  await simulateKeys(page.frameLocator("iframe"));
  const file = test.info().outputPath("alone.html");
  await copyFile(join(siteFolder, "rebalance-lab.html"), file);
  await page.goto(`${pathToFileURL(file).href}#/keys?partitions=5`);
  await simulateKeys(page);
});

test("what was typed, refused or pasted is there on returning by the tabs", async ({ page }) => {
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  await page.goto("#/keys");
  await field("Your keys").fill("mine");
  await press(page, "Simulate this");
  await expect(page).toHaveURL(/#\/play\?/);
  await tab(page, "Sizing").click();
  await field("Typical time").fill("soon");
  await field("Normal load").fill("70");
  await expect(page).toHaveURL(/#\/sizing\?rate=70$/);
  await tab(page, "Your group").click();
  await field("Tool output and settings").fill("group.id=parcels");

  await tab(page, "Keys").click();
  await expect(field("Your keys")).toHaveValue("mine");
  await tab(page, "Your group").click();
  await expect(field("Tool output and settings")).toHaveValue("group.id=parcels");
  await tab(page, "Sizing").click();
  await expect(field("Typical time")).toHaveValue("soon");
  await expect(field("Normal load")).toHaveValue("70");

  await page.reload();
  await expect(sentence(page)).toContainText("70 records a second at 50 ms");
  await tab(page, "Your group").click();
  await expect(field("Tool output and settings")).toHaveValue("");
});

test("the focus follows a scenario out of a tool, and Undo returns the earlier scenario", async ({ page }) => {
  await page.goto("#/play");
  await fromMenu(page, "Sizing");
  await button(page, "Simulate this").press("Enter");
  await expect(page.locator("[data-partition]")).toHaveCount(3);
  await expect(page.getByRole("main")).toBeFocused();
  await press(page, "Undo");
  await expectOwners(page, "C1: A-0 B-0; C2: A-1 B-1");
});
