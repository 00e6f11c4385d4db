// The script inside rebalance-lab.html. It is the last thing in the file.

import * as exporter from "../export/index.js";
import { attendApp } from "./attend.js";
import { goToDefaultAddress } from "./default-address.js";
import { reportFailureToStart } from "./failure.js";
import { openModelLinksInDialog } from "./model-dialog.js";
import { startProgram } from "./program.js";

// A page on a disk may not read its own file, so it is copied before the app changes it.
const ownSource = document.documentElement.outerHTML;

async function unpackWasm() {
  const packed = Uint8Array.from(atob(document.getElementById("wasm")?.textContent ?? ""), (it) => it.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

attendApp({ loadExporter: async () => exporter, readOfflineFile: async () => ownSource });
openModelLinksInDialog();
goToDefaultAddress();
unpackWasm().then(startProgram).catch(reportFailureToStart);
