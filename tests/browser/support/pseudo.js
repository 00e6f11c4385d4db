import { execFileSync } from "node:child_process";

const COMMAND = ["cargo", "run", "--quiet", "--package", "rebalance-lab-view", "--example", "pseudo"];

/** @type {string | undefined} */
let wording;

/**
 * Serves the pseudo-language in place of the wording that the programs fetch. Call it before the page opens.
 * @param {import("@playwright/test").Page} page
 */
export async function speakPseudoLanguage(page) {
  wording ??= execFileSync("scripts/with-tools", COMMAND, { encoding: "utf8" });
  await page.route(/wording[^/]*\.txt/, (route) => route.fulfill({ body: wording, contentType: "text/plain; charset=utf-8" }));
}
