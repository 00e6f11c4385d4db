import { readFile } from "node:fs/promises";

/**
 * The Fluent files that www/wording.json lists for a download, joined and without their comments.
 * @param {string} download
 */
export async function wordingOf(download) {
  /** @type {string[]} */
  const names = JSON.parse(await readFile("www/wording.json", "utf8"))[download];
  const texts = await Promise.all(names.map((name) => readFile(`static/text/en/${name}.ftl`, "utf8")));
  return texts.join("\n").replace(/^#.*\n/gm, "");
}
