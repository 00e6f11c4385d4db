// What both forms of the page do around the Wasm app.

import { announceSentences } from "./announcer.js";
import { connectToHost } from "./bridge.js";
import { followScenario } from "./crash.js";
import { serveDownloads } from "./downloads.js";
import { shareKeyboardWithHost } from "./focus.js";
import { guardKeyboard } from "./keys.js";
import { followInput } from "./pointer.js";

/**
 * Call this before the app starts.
 * @param {import("./downloads.js").Sources} sources
 */
export function attendApp(sources) {
  followInput();
  announceSentences();
  followScenario();
  guardKeyboard();
  serveDownloads(sources);
  if (parent !== window) {
    shareKeyboardWithHost(connectToHost());
  }
}
