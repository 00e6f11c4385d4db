// Completes a Trunk build: node site/build/main.js FOLDER

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { parse } from "node-html-parser";

import { bundle, gifencNotice } from "./bundle.js";
import { modelPage } from "./model.js";
import { offlinePage } from "./offline.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("name the folder that Trunk built");

/** @type {(name: string, text: string) => Promise<void>} */
const write = (name, text) => writeFile(join(folder, name), text);

const index = await readFile(join(folder, "index.html"), "utf8");
await write("rebalance-lab.html", await offlinePage(index, folder));
await write("index.html", await hostedPage(index));
await write("model.html", await modelPage());
await write("export.js", await bundle("site/export/index.js", { format: "esm", banner: gifencNotice }));
await write("embed.js", await bundle("site/host/embed.js"));
await write("reveal-plugin.js", await bundle("site/host/reveal-plugin.js"));

await cp("site/deck", join(folder, "deck"), { recursive: true });
for (const [from, to] of [
  ["dist/reveal.js", "reveal.js"],
  ["dist/reveal.css", "reveal.css"],
  ["LICENSE", "LICENSE"],
]) {
  await cp(join("node_modules/reveal.js", from), join(folder, "deck/reveal", to));
}

/** @param {string} html */
async function hostedPage(html) {
  const script = parse(html).getElementById("page-script");
  if (!script) throw new Error("index.html has no place for the page's script");
  const [start, end] = script.range;
  return `${html.slice(0, start)}<script id="page-script">${await bundle("site/page/hosted.js")}</script>${html.slice(end)}`;
}
