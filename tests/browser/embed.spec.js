// <rebalance-lab>, and the message API under it.

import { onDisk, openHost, openHostOnDisk } from "./support/hosts.js";
import { expect, test } from "./support/test.js";
import { letFramesPass } from "./support/waits.js";

const SCRIPT = `<script src="embed.js"></script>`;
const scenario = (topic) => `topics: { ${topic}: 2 }\ngroups: { billing: { consumers: 2 } }`;
const inside = (page, id) => page.frameLocator(`#${id} iframe`);
const stateOf = (page, id) => page.locator(`#${id}`).evaluate((lab) => lab.ready.then(() => lab.state));

test.describe("the element", () => {
  test("attributes choose the lesson, the step, the theme and the controls", async ({ page }) => {
    await openHost(page, `${SCRIPT}<rebalance-lab id="a" lesson="roundrobin" step="2" theme="dark" controls="false">`);
    expect(await stateOf(page, "a")).toMatchObject({ page: "lessons", lesson: "roundrobin", step: 2, playing: false });
    await expect(inside(page, "a").locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(inside(page, "a").locator(".slide")).toBeVisible();
    await expect(inside(page, "a").getByRole("button")).toHaveCount(0);

    await page.locator("#a").evaluate((lab) => lab.setAttribute("step", "4"));
    await expect.poll(() => stateOf(page, "a")).toMatchObject({ step: 4 });
    await page.locator("#a").evaluate((lab) => lab.setAttribute("lesson", "range"));
    await expect.poll(() => stateOf(page, "a")).toMatchObject({ lesson: "range", step: 4 });
  });

  test("a class is counted as one run of steps", async ({ page }) => {
    await openHost(page, `${SCRIPT}<rebalance-lab id="a" lessons="range, roundrobin">`);
    const { lesson, steps } = await stateOf(page, "a");
    expect(lesson).toBe("range");
    expect(await page.locator("#a").evaluate((lab, last) => lab.goto(last), steps)).toMatchObject({
      lesson: "roundrobin",
    });
  });

  test("several stay independent, and the host keeps its styles and history", async ({ page }) => {
    await openHost(
      page,
      `${SCRIPT}${SCRIPT}<style>iframe, svg { display: none } rebalance-lab { width: 1000px; height: 340px }</style>
      <rebalance-lab id="a"><script type="text/yaml">${scenario("apples")}</script></rebalance-lab>
      <rebalance-lab id="b">${scenario("pears")}</rebalance-lab>`,
    );
    const historyLength = await page.evaluate(() => history.length);
    await expect(inside(page, "a").locator('[data-partition="apples-0"]')).toBeVisible();
    await expect(inside(page, "b").locator('[data-partition="pears-0"]')).toBeVisible();

    await inside(page, "a").getByRole("button", { name: "Add consumer" }).click();
    await expect(inside(page, "a").locator(".slide")).toContainText("C3");
    await expect(inside(page, "b").locator(".slide")).not.toContainText("C3");
    expect(await page.locator("#a").evaluate((lab) => lab.pause())).toMatchObject({ playing: false });
    expect(await stateOf(page, "b")).toMatchObject({ playing: true });
    expect(await page.evaluate(() => [document.styleSheets.length, history.length])).toEqual([1, historyLength]);
  });

  test("methods answer with the state, and events reach the host", async ({ page }) => {
    await openHost(page, `${SCRIPT}<rebalance-lab id="a"></rebalance-lab>`);
    const { steps, heard } = await page.locator("#a").evaluate(async (lab) => {
      const heard = [];
      for (const name of ["edge", "error"])
        document.addEventListener(`rebalance-lab:${name}`, (it) => heard.push(it.detail));
      const states = [await lab.load({ address: "#/lessons/roundrobin/1" }), await lab.previous()];
      states.push(await lab.next(), await lab.goto(5), await lab.previous(), await lab.goto(999));
      return { steps: states.map((it) => it.step), heard };
    });
    expect(steps).toEqual([1, 1, 2, 5, 4, 4]);
    expect(heard).toEqual([{ direction: "previous" }, { message: expect.stringContaining("999") }]);
  });

  test("an inline lesson is walked, and its text stays text", async ({ page }) => {
    const words = "<img src=x onerror=alert(1)> & co";
    const lesson = {
      version: 1,
      id: "mine",
      title: "Mine",
      scenario: { topics: { A: 2 }, groups: { orders: { consumers: 2 } } },
      steps: [{ at: "formed", say: "First" }, { say: words }],
    };
    const content = `<script type="application/json" data-lesson>${JSON.stringify(lesson)}</script>`;
    await openHost(page, `${SCRIPT}<rebalance-lab id="a" step="2">${content}</rebalance-lab>`);
    await expect(inside(page, "a").getByRole("heading", { level: 2 })).toHaveText(words);
    await expect(inside(page, "a").locator("img")).toHaveCount(0);
  });

  test("a bad inline scenario is explained in the frame", async ({ page }) => {
    await openHost(page, `${SCRIPT}<rebalance-lab id="a">topics: { A: many }</rebalance-lab>`);
    await expect(inside(page, "a").getByRole("alert")).toContainText("topics.A");
  });

  test("the clock stands still while the element is hidden", async ({ page }) => {
    await openHost(page, `${SCRIPT}<div style="height: 300vh"></div><rebalance-lab id="a"></rebalance-lab>`);
    const clock = inside(page, "a").locator(".clock");
    await stateOf(page, "a");
    const start = await clock.textContent();
    await page.locator("#a").scrollIntoViewIfNeeded();
    await expect(clock).not.toHaveText(start);

    await page.locator("#a").evaluate((lab) => (lab.toggleAttribute("suspended"), lab.play()));
    const stopped = await clock.textContent();
    await letFramesPass(page);
    expect(await clock.textContent()).toBe(stopped);
    await page.locator("#a").evaluate((lab) => lab.toggleAttribute("suspended"));
    await expect(clock).not.toHaveText(stopped);
  });

  test("it opens again after being moved", async ({ page }) => {
    await openHost(page, `${SCRIPT}<rebalance-lab id="a">${scenario("apples")}</rebalance-lab><aside></aside>`);
    await stateOf(page, "a");
    const state = await page
      .locator("#a")
      .evaluate((lab) => (document.querySelector("aside").append(lab), lab.pause()));
    expect(state).toMatchObject({ playing: false });
    await expect(inside(page, "a").locator('[data-partition="apples-0"]')).toBeVisible();
  });

  test("it works from a disk, and a click leaves the keyboard with the host", async ({ page }) => {
    await openHostOnDisk(
      page,
      `<script src="${onDisk("embed.js")}"></script><rebalance-lab id="a" lesson="roundrobin" style="width: 900px">
      </rebalance-lab><script>onkeydown = (event) => (document.title = event.key)</script>`,
    );
    await inside(page, "a").getByRole("button", { name: "Next" }).click();
    await expect.poll(() => stateOf(page, "a")).toMatchObject({ step: 2 });
    await expect.poll(() => page.evaluate(() => document.activeElement.localName)).toBe("body");
    await page.keyboard.press("PageDown");
    await expect(page).toHaveTitle("PageDown");
  });
});

for (const [kind, html] of [
  ["an element", `${SCRIPT}<rebalance-lab lesson="roundrobin" style="width: 900px"></rebalance-lab>`],
  ["a frame", `<iframe src="./#/lessons/roundrobin/1?embed=1" width="900" height="500"></iframe>`],
]) {
  test(`on a plain page, a lesson in ${kind} takes keys after a click`, async ({ page }) => {
    await openHost(page, html);
    const lab = page.frameLocator("iframe");
    await lab.getByRole("button", { name: "Next" }).click();
    await expect(lab.getByRole("button", { name: "Step 2", pressed: true })).toBeVisible();
    await letFramesPass(page);
    await page.keyboard.press("ArrowLeft");
    await expect(lab.getByRole("button", { name: "Step 1", exact: true, pressed: true })).toBeVisible();
  });
}

test.describe("messages", () => {
  const HOST = `<script>
      heard = [];
      onmessage = ({ data }) => heard.push(data);
      send = (message) => frames[0].postMessage({ channel: "rebalance-lab", ...message }, "*");
    </script>
    <iframe src="index.html#/lessons/roundrobin/1?embed=1" width="960" height="540"></iframe><iframe></iframe>`;
  const heard = (page, type) => page.evaluate((type) => window.heard.filter((it) => it.type === type), type);

  test.beforeEach(async ({ page }) => {
    await openHost(page, HOST);
    await expect.poll(() => heard(page, "ready")).toEqual([{ channel: "rebalance-lab", type: "ready" }]);
  });

  test("only the parent's own commands are obeyed", async ({ page }) => {
    await page.evaluate(() => {
      frames[1].eval(`parent.frames[0].postMessage({ channel: "rebalance-lab", type: "goto", step: 5 }, "*")`);
      for (const foreign of [null, "next", { type: "next" }]) frames[0].postMessage(foreign, "*");
      window.send({ type: "next", id: "last" });
    });
    await expect.poll(() => heard(page, "done")).toMatchObject([{ id: "last" }]);
    expect([...new Set((await heard(page, "state")).map((it) => it.step))]).toEqual([1, 2]);
    expect(await heard(page, "error")).toEqual([]);
  });

  test("a malformed command gets an error", async ({ page }) => {
    await page.evaluate(() =>
      [{ type: "pose" }, { type: "load", scenario: {} }, { type: "goto" }].forEach(window.send),
    );
    await expect
      .poll(async () => (await heard(page, "error")).map((it) => it.message))
      .toEqual([
        expect.stringContaining('"pose"'),
        expect.stringContaining('"scenario"'),
        expect.stringContaining("step"),
      ]);
  });
});

test.describe("a page that cannot start", () => {
  test("names the content security policy, also to its host", async ({ page, complaints }) => {
    await page.route(/index\.html/, async (route) => {
      const headers = { "content-type": "text/html", "content-security-policy": "script-src 'self' 'unsafe-inline'" };
      await route.fulfill({ response: await route.fetch(), headers });
    });
    await openHost(page, `${SCRIPT}<rebalance-lab id="a"></rebalance-lab>`);
    await expect(inside(page, "a").getByRole("alert")).toContainText("content security policy blocks WebAssembly");
    await expect(stateOf(page, "a")).rejects.toThrow("wasm-unsafe-eval");
    expect(complaints.splice(0).join()).toContain("WebAssembly");
  });

  test("says that its Wasm is missing", async ({ page, complaints }) => {
    await page.route(/\.wasm$/, (route) => route.fulfill({ status: 404 }));
    for (const address of ["", "?again#/compare"]) {
      await page.goto(address);
      await expect(page.getByRole("alert")).toContainText("could not load its files");
    }
    expect(complaints.splice(0).join()).toContain("404");
  });

  test("points from index.html on a disk to the offline file", async ({ page, complaints }) => {
    await page.goto(onDisk("index.html"));
    await expect(page.getByRole("alert")).toContainText("rebalance-lab.html");
    await page.close();
    expect(complaints.splice(0).join()).toContain("CORS");
  });
});
