// rebalance-lab.html: index.html with everything that it would fetch inside it.

import { readdir, readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { parse } from "node-html-parser";

import { bundle, gifencNotice } from "./bundle.js";
import { iconAddress } from "./icon.js";
import { modelStyle, modelText } from "./model.js";

/**
 * @param {string} index The HTML that Trunk wrote.
 * @param {string} folder Where it wrote it.
 */
export async function offlinePage(index, folder) {
  const wasmName = (await readdir(folder)).find((name) => name.endsWith("_bg.wasm"));
  if (!wasmName) throw new Error(`${folder} holds no Wasm`);
  const wasm = gzipSync(await readFile(resolve(folder, wasmName)), { level: 9 });
  const script = await bundle("site/page/offline.js", {
    banner: gifencNotice,
    alias: { "wasm-glue": resolve(folder, wasmName.replace("_bg.wasm", ".js")) },
    // The glue reads this only when it is not given the Wasm.
    define: { "import.meta.url": "undefined" },
  });

  const page = parse(index);
  page.querySelectorAll("script, link").forEach((element) => element.remove());
  const head = `<link rel="icon" href="${await iconAddress()}"><style>${await modelStyle()}</style>`;
  const body = `<dialog class="model">${await modelText()}</dialog>
<script id="wasm" type="application/gzip">${wasm.toString("base64")}</script>
<script>${script}</script>`;
  return page
    .toString()
    .replace("</head>", (end) => head + end)
    .replace(/<\/body>\s*<\/html>\s*$/, (end) => body + end);
}
