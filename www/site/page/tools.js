// Starts the program of Keys, Sizing and Your group when one of them is first to be shown.
// www/ui/src/tool_link.rs has the events by which the two programs then talk.

import { tellHost } from "./bridge.js";
import { Unreachable } from "./files.js";
import { loadProgram } from "./program.js";
import { reloadIfOutdated } from "./updates.js";
import { say } from "./wording.js";

export const SHOW_TOOL = "rebalance-lab:tool-show";
const TOOL_ADDRESS = /^#\/?(keys|sizing|import)\b/;

/** @param {import("./files.js").OpenFile} openFile */
export function serveTools(openFile) {
  const root = /** @type {HTMLElement} */ (document.getElementById("tools"));
  /** @type {"absent" | "awaited" | "running"} */
  let program = "absent";
  /** @type {Promise<() => void> | undefined} */
  let loading;
  /** Of the tool that is to be on show. Empty on other pages. */
  let address = "";

  function load() {
    loading ??= loadProgram("tools", openFile).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  }

  /** @param {string} fragment */
  function loadEarlyFor(fragment) {
    // A failure is reported only if the tool is then asked for.
    if (TOOL_ADDRESS.test(fragment)) load().catch(() => {});
  }

  async function start() {
    program = "awaited";
    root.replaceChildren(standIn("working", "status", say("tools-loading")));
    try {
      const run = await load().catch(reloadIfOutdated);
      root.replaceChildren();
      run();
      program = "running";
      dispatchEvent(new CustomEvent(SHOW_TOOL, { detail: address }));
    } catch (error) {
      program = "absent";
      const message = error instanceof Unreachable ? say("tools-unreachable") : say("tools-failed", { reason: error });
      const retry = Object.assign(document.createElement("button"), { textContent: say("tools-retry"), onclick: start });
      root.replaceChildren(standIn("", "alert", message, retry));
      if (address) tellHost({ type: "error", message });
    }
  }

  addEventListener(SHOW_TOOL, (event) => {
    address = /** @type {CustomEvent<string>} */ (event).detail;
    if (!address && root.contains(document.activeElement)) focusPage();
    root.hidden = !address;
    if (address && program === "absent") start();
  });
  for (const type of ["pointerover", "focusin"]) {
    addEventListener(type, ({ target }) => target instanceof HTMLAnchorElement && loadEarlyFor(target.hash));
  }
  loadEarlyFor(location.hash);
}

/**
 * What stands in a tool's place until the program runs.
 * @param {string} className
 * @param {string} role
 * @param {string} textContent
 * @param {HTMLElement[]} controls
 */
function standIn(className, role, textContent, ...controls) {
  const box = Object.assign(document.createElement("main"), { className: `fallback ${className}` });
  box.append(Object.assign(document.createElement("p"), { role, textContent }), ...controls);
  return box;
}

/** The page that a tool has led to takes over the focus. */
function focusPage() {
  const page = /** @type {HTMLElement | null} */ (document.querySelector("#app main"));
  page?.setAttribute("tabindex", "-1");
  page?.focus({ preventScroll: true });
}
