// What both forms of the page do around the Wasm app.

import { connectToHost } from "./bridge.js";
import { serveDownloads } from "./downloads.js";
import { reportFailureToStart } from "./failure.js";
import { handFocusBackAfterPointer } from "./focus.js";

/**
 * Call this before the app starts.
 * @param {import("./downloads.js").Sources} sources
 */
export function attendApp(sources) {
  reportFailureToStart();
  serveDownloads(sources);
  if (parent !== window) {
    connectToHost();
    handFocusBackAfterPointer();
  }
}
