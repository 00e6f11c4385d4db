// Seeded random messages from a host: the app answers every one, and goes on working.

import { readFileSync } from "node:fs";

import { dice, seeds } from "./support/dice.js";
import { openHost } from "./support/hosts.js";
import { VIEWS } from "./page-helpers.js";
import { expect, test } from "./support/test.js";

const MESSAGES = 250;
const TYPES = ["load", "load", "load", "goto", "goto", "next", "next", "previous", "play", "pause", "suspend", "resume", "pose", "__proto__"];
const ODDITIES = [null, true, 0, -1, 1.5, 2 ** 32, 1e308, NaN, -Infinity, 3n, "", "3", "\ud800", "x".repeat(100_000), [], [[]], {}, { toString: 1, valueOf: 1 }];
const PATHS = ["", "play", "compare", "lessons", "lessons/range", "lessons/sticky/3", "lessons/range/0", "lessons/range/99", "keys", "sizing", "import", "é"];
const PARAMETERS = {
  t: ["0", "25000", "18446744073709551615", "-1"],
  group: ["0", "1", "4294967295"],
  example: ["classroom-crash", "two-groups", "manual-assign", "none"],
  strategy: ["sticky", "uniform", "custom:none"],
  view: VIEWS,
  class: ["range,sticky", ",", "range,none", "eJw"],
  s: ["", "eJwDAAAAAAE", "%"],
  paused: ["1"],
  hold: ["1"],
};
const SCENARIO = readFileSync("static/presets/classroom-crash.yaml", "utf8");
const LESSON = readFileSync("tests/lessons/frozen/lesson.yaml", "utf8");

function randomMessage({ below, pick }) {
  const damaged = (text) => {
    const at = below(text.length);
    return below(2) ? text : text.slice(0, at) + pick(["", "0", "9", "[", "*a", "\n", ": ", "\0"]) + text.slice(at + below(12));
  };
  const parameter = ([name, values]) => `${name}=${pick(values)}`;
  const fields = {
    address: () => `#/${pick(PATHS)}?${Object.entries(PARAMETERS).filter(() => below(6) === 0).map(parameter).join("&")}`,
    scenario: () => damaged(SCENARIO),
    lesson: () => damaged(LESSON),
    step: () => below(12),
    animate: () => below(2) === 0,
  };
  const given = Object.entries(fields).filter(([name]) => below(["scenario", "lesson"].includes(name) ? 4 : 2) === 0);
  const orOdd = (value) => (below(10) === 0 ? pick(ODDITIES) : value);
  return { type: orOdd(pick(TYPES)), ...Object.fromEntries(given.map(([name, make]) => [name, orOdd(make())])) };
}

/** Gives the host `send`, which resolves with the events that a message caused. It runs in the page. */
async function connect() {
  const frame = Object.assign(document.createElement("iframe"), { src: "index.html#/play?embed=1", width: 960, height: 540 });
  let events, onEnd;
  const collect = () => new Promise((resolve) => ([events, onEnd] = [[], resolve]));
  addEventListener("message", ({ data }) => (["ready", "done"].includes(data.type) ? onEnd(events) : events.push(data)));
  window.post = (data) => frame.contentWindow.postMessage(data, "*");
  window.send = (message) => {
    window.post({ ...message, channel: "rebalance-lab", id: 1 });
    return collect();
  };
  document.body.append(frame);
  await collect();
}

for (const seed of seeds(2)) {
  test(`random messages ${seed} are all answered`, async ({ page }) => {
    test.slow();
    await openHost(page, "<body>");
    await page.evaluate(connect);
    await page.evaluate((oddities) => oddities.forEach(window.post), ODDITIES);
    const [random, events] = [dice(seed), []];
    for (let count = 0; count < MESSAGES; count++) {
      const message = randomMessage(random);
      const caused = await page.evaluate((it) => window.send(it), message);
      expect({ message, fatal: caused.filter((it) => it.fatal) }).toEqual({ message, fatal: [] });
      events.push(...caused);
    }
    // The messages were neither all refused nor all harmless.
    expect([...new Set(events.map((it) => it.page ?? it.type))]).toEqual(expect.arrayContaining(["error", "play", "lessons"]));
    const last = await page.evaluate(() => window.send({ type: "load", address: "#/lessons/range/2" }));
    expect(last.at(-1)).toMatchObject({ type: "state", lesson: "range", step: 2 });
  });
}
