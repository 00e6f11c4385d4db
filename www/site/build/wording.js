import { readFile } from "node:fs/promises";

/**
 * The Fluent files that www/wording.json lists for a program, joined and without their comments.
 * @param {string} program
 */
export async function wordingOf(program) {
  /** @type {string[]} */
  const names = JSON.parse(await readFile("www/wording.json", "utf8"))[program];
  const texts = await Promise.all(names.map((name) => readFile(`static/text/en/${name}.ftl`, "utf8")));
  return texts.join("\n").replace(/^#.*\n/gm, "");
}
