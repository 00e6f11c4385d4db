// The files that hold what the page says, in each language of static/text/.

import { readdir, readFile } from "node:fs/promises";

import { messagesIn } from "./fluent.js";

/** @type {(tag: string, name: string) => string} */
const pathOf = (tag, name) => `static/text/${tag}/${name}.ftl`;

/** @param {string} tag */
const withName = async (tag) => [tag, (await readFile(pathOf(tag, "language"), "utf8")).match(/^language-name = (.+)/m)?.[1]];
const tags = ["en", ...(await readdir("static/text")).filter((tag) => tag !== "en")];

/** @type {Record<string, string>} Each language's own name by its tag, English first. */
export const languages = Object.fromEntries(await Promise.all(tags.map(withName)));

/**
 * For the program, the Fluent files that www/wording.json lists for each download, joined and without
 * their comments. For the scripts, their messages as JSON. Every server knows to compress a .txt file.
 */
export async function wordingFiles() {
  /** @type {Record<string, string[]>} */
  const downloads = JSON.parse(await readFile("www/wording.json", "utf8"));
  /** @type {Record<string, string>} */
  const files = {};
  for (const tag of tags) {
    for (const [download, names] of Object.entries(downloads)) {
      const texts = await Promise.all(names.map((name) => readFile(pathOf(tag, name), "utf8")));
      files[`${download}-wording.${tag}.txt`] = texts.join("\n").replace(/^#.*\n/gm, "");
    }
    // The page's own script has the English of site.ftl inside it.
    for (const name of tag === "en" ? ["site-later"] : ["site", "site-later"]) {
      files[`${name}-wording.${tag}.txt`] = JSON.stringify(await messagesIn(pathOf(tag, name)));
    }
  }
  return files;
}
