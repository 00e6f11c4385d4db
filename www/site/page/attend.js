// What both forms of the page do around the Wasm app.

import { announceSentences } from "./announcer.js";
import { connectToHost } from "./bridge.js";
import { followScenario } from "./crash.js";
import { serveDownloads } from "./downloads.js";
import { handFocusBackAfterPointer } from "./focus.js";

/**
 * Call this before the app starts.
 * @param {import("./downloads.js").Sources} sources
 */
export function attendApp(sources) {
  announceSentences();
  followScenario();
  serveDownloads(sources);
  if (parent !== window) {
    connectToHost();
    handFocusBackAfterPointer();
  }
}
