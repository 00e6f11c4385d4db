// Completes a Trunk build: node www/site/build/main.js FOLDER release|debug

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { bundle, gifencNotice } from "./bundle.js";
import { hostedPage, withSmallStyles } from "./hosted.js";
import { modelPage } from "./model.js";
import { offlinePage } from "./offline.js";
import { prepareProgram } from "./program.js";

const [folder, profile] = process.argv.slice(2);
if (!folder) throw new Error("name the folder that Trunk built");

/** @type {(name: string, text: string) => Promise<void>} */
const write = (name, text) => writeFile(join(folder, name), text);

const program = await prepareProgram(folder, profile === "release");
const index = await withSmallStyles(await readFile(join(folder, "index.html"), "utf8"));
await write("rebalance-lab.html", await offlinePage(index, program));
await write("index.html", await hostedPage(index, program));
await write("model.html", await modelPage());
await write("export.js", await bundle("www/site/export/index.js", { format: "esm", banner: gifencNotice }));
await write("embed.js", await bundle("www/site/host/embed.js"));
await write("reveal-plugin.js", await bundle("www/site/host/reveal-plugin.js"));

await cp("www/site/deck", join(folder, "deck"), { recursive: true });
for (const [from, to] of [
  ["dist/reveal.js", "reveal.js"],
  ["dist/reveal.css", "reveal.css"],
  ["LICENSE", "LICENSE"],
]) {
  await cp(join("node_modules/reveal.js", from), join(folder, "deck/reveal", to));
}
