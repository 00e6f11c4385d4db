// How the language is chosen, kept and changed. overlap.spec.js checks that each one fits.

import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import JSZip from "jszip";

import { button, fill, owners, press, saved, sentence } from "./page-helpers.js";
import { openHost } from "./support/hosts.js";
import { labelFaults } from "./support/label-faults.js";
import { expect, test } from "./support/test.js";
import { letFramesPass, letWorkEnd, savedBy } from "./support/waits.js";

const TRANSLATIONS = readdirSync("static/text").filter((tag) => tag !== "en");

/** A message that is one line of plain text. */
function said(tag, key) {
  const files = readdirSync(`static/text/${tag}`).filter((name) => name.endsWith(".ftl"));
  const all = files.map((name) => readFileSync(`static/text/${tag}/${name}`, "utf8")).join("\n");
  return all.match(new RegExp(`^${key} = (.*)`, "m"))[1];
}

const expectLanguage = (scope, tag) => expect(scope.locator("html")).toHaveAttribute("lang", tag);

const languageButton = (page, tag) => page.getByRole("banner").getByRole("button", { name: said(tag, "language-name") });

async function choose(page, tag) {
  await languageButton(page, await page.locator("html").getAttribute("lang")).click();
  await page.getByRole("complementary").getByRole("button", { name: said(tag, "language-name") }).click();
}

async function switchTo(page, tag) {
  await choose(page, tag);
  await expect(languageButton(page, tag)).toBeFocused();
  await expect(page.getByRole("complementary")).toHaveCount(0);
}

/** What is shown or read out, apart from code and from what a user or Kafka wrote. */
const englishIn = (page) =>
  page.evaluate(() => {
    const app = document.getElementById("app").cloneNode(true);
    app.querySelectorAll("pre, code, textarea, lab-code, style, .logs-quote").forEach((part) => part.remove());
    const names = [...app.querySelectorAll("*")].flatMap((part) => ["aria-label", "data-tip", "placeholder"].map((name) => part.getAttribute(name) ?? ""));
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) names.push(walker.currentNode.data);
    return [...new Set(names.filter((text) => /(^| )(the|and|of|is|are|with|for|its|has|records|consumers|partitions)( |$)/i.test(text)))];
  });

const CRASH = "play?example=classroom-crash&t=120000";
/** An address, and the keys of the buttons to press there. */
const SCREENS = [
  ...["drawer-menu", "drawer-share", "drawer-settings", "drawer-actions"].map((key) => [CRASH, key]),
  ...["drawer-examples", "drawer-export", "drawer-help"].map((key) => [CRASH, "drawer-menu", key]),
  ["compare?example=slow-batch&t=900000"],
  ...["lessons?class=range,sticky", "challenges?", "assignor?", "keys?", "sizing?"].map((address) => [address]),
  ["lessons/basics/8?", "drawer-menu", "drawer-lesson-editor"],
  ["import?", "import-sample"],
  ["import?", "import-sample", "import-what-if-deploy"],
  ["import?", "logs-sample"],
];
const WINDOWS = [{ width: 1280, height: 720 }, { width: 390, height: 664 }];

for (const tag of TRANSLATIONS) {
  test(`lang=${tag} fetches that language alone, and every page and drawer speaks it and fits`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    const [fetched, faults] = [[], []];
    page.on("request", (request) => fetched.push(...(request.url().match(/(?<=-wording-\w+\.)[\w-]+/) ?? [])));
    for (const [address, ...keys] of SCREENS) {
      await page.setViewportSize(WINDOWS[0]);
      // A paste outlasts a change of address.
      if (address.startsWith("import")) await page.goto("about:blank");
      await page.goto(`#/${address}&paused=1&lang=${tag}`);
      for (const key of keys) await press(page, said(tag, key));
      await expect(page.locator("#app main")).toBeVisible();
      await letWorkEnd(page);
      await page.locator(".drawer details").evaluateAll((folds) => folds.forEach((it) => (it.open = true)));
      // A log's lines are clamped on purpose, and are no part of the wording.
      await page.addStyleTag({ content: ".logs-quote { visibility: hidden }" });
      const found = (await englishIn(page)).map((text) => `"${text}" is English`);
      for (const size of WINDOWS) {
        await page.setViewportSize(size);
        await letFramesPass(page);
        found.push(...(await page.evaluate(labelFaults)).map((fault) => `${size.width}: ${fault}`));
      }
      faults.push(...found.map((fault) => `${[address, ...keys].join(" ")}: ${fault}`));
      await page.keyboard.press("Escape");
    }
    expect(faults).toEqual([]);
    await expectLanguage(page, tag);
    expect([...new Set(fetched)]).toEqual([tag]);
  });
}

test("on a phone, the first screen cuts no label and the tabs all show, in any language", async ({ page }) => {
  await page.setViewportSize(WINDOWS[1]);
  for (const tag of TRANSLATIONS) {
    await page.goto(`#/play?paused=1&details=1&lang=${tag}`);
    await expect(button(page, said(tag, "drawer-share"))).toBeVisible();
    await letWorkEnd(page);
    expect((await page.locator(".picture :is(text, button)").allTextContents()).filter((text) => /\S…\S/.test(text)), tag).toEqual([]);
    await expect(page.getByRole("navigation").getByRole("link"), tag).toHaveCount(5);
    await expect(page.getByRole("navigation").getByRole("link").last(), tag).toBeInViewport({ ratio: 1 });
  }
});

for (const [locale, address, tag] of [
  ["pt-PT", "", "pt-BR"],
  ["zh-HK", "", "zh-TW"],
  ["zh", "#/play?lang=nonsense!", "zh-CN"],
  ["de", "", "en"],
  ["pl", "#/play?lang=en", "en"],
  ["pl", "#/play?embed=1", "en"],
  ["pl", "#/play?embed=1&lang=ZH-tw", "zh-TW"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets ${tag} at "${address}"`, async ({ page }) => {
      await page.goto(address);
      await expect(sentence(page)).toBeVisible();
      await expectLanguage(page, tag);
    });
  });
}

test("a switch keeps the run, Undo, a paste and a challenge's mark, and says them anew", async ({ page }) => {
  await page.goto("#/import");
  await press(page, "Try sample logs");
  await expect(page.locator(".logs-advice")).toHaveAttribute("aria-busy", "false");
  const diagnosis = await sentence(page).textContent();
  await switchTo(page, "zh-TW");
  expect(await englishIn(page)).toEqual([]);
  await switchTo(page, "en");
  await expect(sentence(page)).toHaveText(diagnosis);

  await page.goto("#/play?example=classroom-crash&t=120000&paused=1");
  await press(page, "Kill C1");
  await press(page, "Pause");
  const before = await owners(page);
  await switchTo(page, "pl");
  expect([await owners(page), await englishIn(page)]).toEqual([before, []]);
  await press(page, said("pl", "play-undo"));
  await expect(page).toHaveURL(/lang=pl/);

  await page.goto("#/challenges/silent-partition?lang=en");
  await button(page, /too busy/).click();
  const marked = await page.locator(".slide").innerText();
  await switchTo(page, "ru");
  expect(await englishIn(page)).toEqual([]);
  await switchTo(page, "en");
  expect(await page.locator(".slide").innerText()).toBe(marked);
});

test("a switch says anew why a value was refused, and why a paste was", async ({ page }) => {
  await page.goto("#/import");
  await press(page, "Try a sample");
  await fill(page, "Records a second", "lots");
  await expect(page.locator(".field .error")).toContainText("is not a number of records");
  await switchTo(page, "pl");
  await expect(page.locator(".field .error")).toContainText(/lots.*rekordów/);

  await page.getByRole("textbox", { name: said("pl", "import-text") }).fill("nic");
  const problem = page.locator(".import-problems");
  await expect(problem).toContainText("oczekiwano");
  await switchTo(page, "en");
  await expect(problem).toContainText("expected");
});

test("the header shows all its tabs and buttons, in any language and window", async ({ page }) => {
  const cut = () => page.locator("header, header h1, header nav").evaluateAll((parts) => parts.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.tagName));
  for (const tag of ["en", ...TRANSLATIONS]) {
    for (const address of ["compare", "lessons/basics/1", "sizing"]) {
      await page.goto(`#/${address}?paused=1&lang=${tag}`);
      await expect(page.locator("nav [aria-current]")).toHaveAttribute("href", new RegExp(`${address.split("/")[0]}.*lang=${tag}`));
      for (const width of [360, 701, 1024, 1280]) {
        await page.setViewportSize({ width, height: 700 });
        expect(await cut(), `${tag} ${address} ${width}`).toEqual([]);
      }
    }
  }
});

test("an address that names no language gets the one on show, so a reload keeps it", async ({ page }) => {
  await page.goto("#/play?paused=1&lang=pl");
  await expect(sentence(page)).toBeVisible();
  await page.goto("#/lessons/range");
  await expect(button(page, said("pl", "lesson-next"))).toBeVisible();
  await page.reload();
  await expect(button(page, said("pl", "lesson-next"))).toBeVisible();
});

test("a language that cannot be fetched leaves the page as it was", async ({ page, complaints }) => {
  await page.goto("#/play?paused=1");
  await page.route(/\.ru\.txt/, (route) => route.abort());
  await choose(page, "ru");
  await expect(page.getByText(said("en", "language-unreachable"))).toBeVisible();
  await expect(languageButton(page, "en")).toBeVisible();
  expect(complaints.splice(0).filter((text) => !text.includes("ERR_FAILED"))).toEqual([]);
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru" });
  const russian = (key) => said("ru", key);

  test("links, snippets, the offline file, a picture and a deck keep the language", async ({ page, browser }) => {
    await page.goto("#/lessons/range/2");
    await press(page, russian("drawer-share"));
    for (const key of ["share-from-start", "share-this-moment", "share-embed", "share-element"]) {
      await expect(page.getByRole("textbox", { name: russian(key), exact: true })).toHaveValue(/lang=ru/);
    }
    const deck = await JSZip.loadAsync(await readFile(await savedBy(page, () => press(page, russian("takeaway-powerpoint")))));
    expect(await deck.file("ppt/slides/slide1.xml").async("string")).toMatch(/lang="ru-RU"[^]*[а-я]{4}/);
    const offline = await savedBy(page, () => press(page, russian("share-offline")));
    await press(page, russian("drawer-menu"));
    await press(page, russian("drawer-export"));
    expect(await saved(page, /SVG/)).toMatch(/xml:lang="ru"[^]*[а-я]{4}/);

    const elsewhere = await browser.newPage({ locale: "en" });
    await elsewhere.goto(pathToFileURL(offline).href);
    await expect(button(elsewhere, russian("lesson-next"))).toBeVisible();
    await elsewhere.close();
  });

  test("a field takes a decimal comma and a Russian unit, and the link gets the plain form", async ({ page }) => {
    await page.goto("#/sizing");
    await fill(page, russian("sizing-rate"), "1 200,5");
    await fill(page, russian("sizing-max-delay"), "９０ с");
    await expect(page.getByLabel(russian("sizing-rate"), { exact: true })).toHaveValue("1 200,5");
    await expect(page).toHaveURL(/=1200\.5&.*=90%20s/);
    await page.reload();
    await expect(page.getByLabel(russian("sizing-rate"), { exact: true })).toHaveValue("1200,5");
  });
});

test("the element takes its own language, its address's or its host's, and changes it in place", async ({ page }) => {
  await openHost(page, `<script src="embed.js"></script><div lang="pl">
    <rebalance-lab id="own" lang="ru" lesson="range"></rebalance-lab>
    <rebalance-lab id="linked" address="#/play?lang=zh-CN"></rebalance-lab>
    <rebalance-lab id="hosted"></rebalance-lab></div>`);
  const inside = (id) => page.frameLocator(`#${id} iframe`);
  for (const [id, tag] of Object.entries({ own: "ru", linked: "zh-CN", hosted: "pl" })) await expectLanguage(inside(id), tag);
  await page.locator("#own").evaluate((lab) => lab.goto(3).then(() => (lab.lang = "de")));
  await expect(button(inside("own"), "Next")).toBeVisible();
  expect(await page.locator("#own").evaluate((lab) => lab.state.step)).toBe(3);
});
