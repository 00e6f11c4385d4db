// A seeded random walk over the page's controls. Any console error fails it.

import { dice, seeds } from "./support/dice.js";
import { expect, test } from "./support/test.js";
import { letFramesPass, letWorkEnd } from "./support/waits.js";

const STEPS = 50;
const STARTS = ["", "#/compare", "#/lessons/sticky/2", "#/keys", "#/sizing", "#/import", "#/play?example=two-groups", "#/lessons"];
const CONTROLS = 'button, summary, select, textarea, input:not([type=file]), a[href^="#"], [role=button], [data-partition]';
/** These leave the page, or need a permission. */
const OUTWARD = /^(Save|Download|Copy|Open a|Load|Choose)|full screen/i;
const KEYS = ["Escape", " ", "ArrowRight", "ArrowLeft", "PageDown", "Control+z", "Tab"];
const TYPED = ["", "0", "1", "3", "7", "40", "-1", "2.5", "500ms", "20s", "A", "<b>é</b> &?#"];

/** Uses the control that `roll` picks, and says which that was. It runs in the page. */
function useControl([selector, outward, roll, typed]) {
  const nameOf = (it) => (it.ariaLabel ?? it.labels?.[0]?.textContent ?? it.textContent).trim();
  const isUsable = (it) => it.checkVisibility() && !it.disabled && !it.readOnly && !outward.test(nameOf(it));
  const all = [...document.querySelectorAll(selector)].filter(isUsable);
  // Otherwise the walk would spend its steps on the header, and seldom get far into a drawer.
  const near = all.filter((it) => it.closest(document.querySelector(".drawer") ? ".drawer" : "main"));
  const controls = roll % 4 > 0 && near.length > 0 ? near : all;
  const control = controls[(roll >> 2) % controls.length];
  const name = nameOf(control).slice(0, 40);
  control.focus();
  if (!control.matches("select, textarea, input:not([type=radio], [type=checkbox])")) {
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    return name;
  }
  if (control.matches("select")) control.selectedIndex = (roll >> 12) % control.length;
  else control.value = control.type === "range" ? (control.max * ((roll >> 12) % 100)) / 100 : typed;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return `${name} = ${control.value}`;
}

/** The words and pictures, without what an address is not meant to hold. It runs in the page. */
function readScreen() {
  const main = document.querySelector("main").cloneNode(true);
  // The speed, refused values and pasted text are left out of addresses on purpose.
  for (const it of main.querySelectorAll("select, textarea, [role=alert], .import-input")) it.remove();
  const pictures = [...main.querySelectorAll("svg path, svg rect, [data-partition]")];
  const attributes = (it) => [...it.attributes].map(({ name, value }) => `${name}=${value}`).sort().join(" ");
  const words = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  return {
    theme: document.documentElement.dataset.theme,
    chosen: [...document.querySelectorAll("main :checked:not(option)")].map((it) => it.labels[0]?.textContent),
    words: [...(function* () { while (words.nextNode()) yield words.currentNode.data; })()].filter(Boolean),
    pictures: pictures.map(attributes).sort(),
  };
}

const pause = (page) =>
  page.evaluate(() => dispatchEvent(new CustomEvent("rebalance-lab:command", { detail: '{"type":"pause"}' })));

for (const seed of seeds(STARTS.length)) {
  test(`walk ${seed} ends on the screen that its address shows`, async ({ page }) => {
    test.slow();
    const { below, pick } = dice(seed);
    const trail = [];
    // With the clock held, a seed takes the same walk on a slow machine as on a quick one.
    await page.addInitScript(() => {
      const detail = '{"type":"suspend"}';
      const hold = () => dispatchEvent(new CustomEvent("rebalance-lab:command", { detail }));
      addEventListener("rebalance-lab:event", hold, { once: true });
    });
    await page.goto(STARTS[(seed - 1) % STARTS.length]);
    try {
      for (let step = 0; step < STEPS; step++) {
        await letWorkEnd(page);
        if (below(8) === 0) {
          trail.push(pick(KEYS));
          await page.evaluate(() => document.activeElement.blur());
          await page.keyboard.press(trail.at(-1));
        } else {
          trail.push(await page.evaluate(useControl, [CONTROLS, OUTWARD, below(2 ** 30), pick(TYPED)]));
        }
      }
      await letWorkEnd(page);
      if (await page.locator(".drawer, .notice").count()) await page.keyboard.press("Escape");
      // A paste never reaches the address, so a walk that ends with one goes on into its group.
      const onward = page.locator(".import-results").getByRole("button", { name: "Open in the playground" });
      if (await onward.count()) await onward.click().then(() => letWorkEnd(page));
      // Nor does a search among keys, or a refused value, which leaves the figures marked as stale.
      for (const search of await page.getByLabel("Find a key").all()) await search.fill("");
      // Nor does an attempt at a challenge: its link opens it afresh for whoever gets it.
      const hasAttempt = await page.locator(":is(#tools, #your-group) [aria-invalid=true], .task").count();
      // Nor does the code of a typed assignor, which the other pages offer until a reload.
      if (hasAttempt || trail.includes("Write an assignor")) await page.reload().then(() => letWorkEnd(page));
      await pause(page);
      await letFramesPass(page);
      const screen = await page.evaluate(readScreen);
      trail.push(page.url());
      await page.reload();
      await letWorkEnd(page);
      await expect.poll(() => page.evaluate(readScreen)).toEqual(screen);
    } catch (error) {
      console.log(`walk ${seed}: ${trail.join(" › ")}`);
      throw error;
    }
  });
}
