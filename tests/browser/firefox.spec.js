// The main flow in the Firefox that FIREFOX names. Playwright drives only its own build, so Puppeteer does.

import puppeteer from "puppeteer-core";

import { onDisk } from "./support/hosts.js";
import { expect, test } from "./support/test.js";

const withFirefox = test.extend({
  async firefox({ complaints }, use) {
    const executablePath = process.env.FIREFOX;
    if (!executablePath) throw new Error("set FIREFOX, or run this through scripts/with-tools --browsers");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000, defaultViewport: { width: 1280, height: 720 } });
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => complaints.push(`exception: ${error.message}`));
    page.on("console", (message) => message.type() === "error" && complaints.push(`console: ${message.text()}`));
    await use(page);
    await browser.close();
  },
});

const press = (page, name) =>
  page.locator(`::-p-xpath((//button | //a | //label)[@aria-label="${name}" or normalize-space()="${name}"])`).click();
const owned = (page, partition, owner) => page.waitForSelector(`[data-partition="${partition}"][data-owner="${owner}"]`);
const textOf = (page, selector) => page.$eval(selector, (it) => it.textContent);

withFirefox("Firefox kills a consumer, switches strategy, reloads, compares and teaches", async ({ firefox: page, siteUrl }) => {
  test.slow();
  await page.goto(siteUrl);
  await owned(page, "A-1", "C2");
  await press(page, "Kill C2");
  await owned(page, "A-1", "C3");
  await page.screenshot({ path: test.info().outputPath("playground.png") });

  await press(page, "KIP-848");
  await page.waitForFunction(() => document.querySelector("main input:checked").labels[0].textContent === "KIP-848");
  await page.reload();
  await page.waitForSelector("[data-partition]");
  expect(await page.$$eval("main input:checked", (all) => all.map((it) => it.labels[0].textContent))).toContain("KIP-848");

  await press(page, "Compare");
  await page.waitForSelector("main.compare");
  expect(await textOf(page, "main")).toContain("C2 is killed");

  await page.goto("about:blank");
  await page.goto(`${siteUrl}#/lessons/range/1`);
  await page.waitForSelector(".headline");
  const first = await textOf(page, ".headline");
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => location.hash.startsWith("#/lessons/range/2"));
  await expect.poll(() => textOf(page, ".headline")).not.toBe(first);

  await page.goto(onDisk("rebalance-lab.html"));
  await owned(page, "A-1", "C2");
});
