// Pages that embed the app.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { siteFolder, test } from "./test.js";

/** @import { Page } from "@playwright/test" */

const HEAD = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">`;

/** @param {string} path Within the site. */
export function onDisk(path) {
  return pathToFileURL(join(siteFolder, path)).href;
}

/**
 * Opens `html` as a page on the site's server.
 * @param {Page} page
 * @param {string} html
 * @param {string} [suffix] A query or a fragment.
 */
export async function openHost(page, html, suffix = "") {
  await page.route(/\/host\.html/, (route) => route.fulfill({ contentType: "text/html", body: HEAD + html }));
  await page.goto(`host.html${suffix}`);
}

/**
 * Opens `html` from a file.
 * @param {Page} page
 * @param {string} html
 */
export async function openHostOnDisk(page, html) {
  const file = test.info().outputPath("host.html");
  await writeFile(file, HEAD + html);
  await page.goto(pathToFileURL(file).href);
}
