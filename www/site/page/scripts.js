// Scripts that are fetched only when they are asked for. www/site/build/main.js lists them.

import { readText } from "./files.js";
import { loadWording } from "./language.js";
import { reloadIfOutdated } from "./updates.js";
import { say } from "../wording.js";

/**
 * @typedef {object} Scripts
 * @property {typeof import("../export/index.js")} export
 * @property {typeof import("../powerpoint/index.js")} powerpoint
 * @property {typeof import("../classroom/index.js")} classroom
 * @property {typeof import("../editor/index.js")} editor
 */

/** @type {Partial<Scripts>} */
const loaded = {};

/**
 * It is run inline, which works from a disk as from a server. One that failed is tried again.
 * @template {keyof Scripts} Name
 * @param {Name} name
 * @returns {Promise<Scripts[Name]>}
 */
export async function loadScript(name) {
  if (!loaded[name]) {
    const files = Promise.all([readText(`${name}.js`), loadWording("site-later")]);
    const [textContent] = await files.catch((error) => reloadIfOutdated(error, say("site-reloaded")));
    document.head.appendChild(Object.assign(document.createElement("script"), { textContent })).remove();
    loaded[name] ??= LATEST_SCRIPT;
  }
  return /** @type {Scripts[Name]} */ (loaded[name]);
}
