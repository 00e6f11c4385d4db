// Carries messages between the app and the page whose frame it is in.

import { CHANNEL } from "../protocol.js";
import { onAppEvent, tellApp, whenAppIsReady } from "./app.js";
import { whenStrategiesAreRegistered } from "./strategies.js";
import { say } from "./wording.js";

/** @import { HostCommand, HostEvent } from "../protocol.js" */

const COMMANDS = ["load", "goto", "next", "previous", "play", "pause", "suspend", "resume"];
const EVENTS = ["ready", "state", "error", "edge"];

/** @param {HostEvent} event */
export function tellHost(event) {
  // Any origin, since a host on a disk or in a sandbox has none to name.
  if (parent !== window) parent.postMessage({ channel: CHANNEL, ...event }, "*");
}

/** @returns {() => boolean} Whether the host has sent a command yet. */
export function connectToHost() {
  const ready = whenAppIsReady();
  let isRevealFrame = false;
  let hasCommanded = false;

  // One at a time, since a command may need what the one before it is still computing.
  let queue = ready;
  addEventListener("message", ({ source, data }) => {
    if (source === parent) queue = queue.then(() => receive(data)).catch(reportError);
  });

  /** @param {any} data */
  async function receive(data) {
    if (data === "slide:start" || data === "slide:stop") {
      isRevealFrame = true;
      tellApp({ type: data === "slide:start" ? "resume" : "suspend" });
      if (data === "slide:stop") tellApp({ type: "end-detour" });
    } else if (data?.channel === CHANNEL) {
      hasCommanded = true;
      await whenStrategiesAreRegistered();
      obey(data);
      await letWorkEnd();
      if ("id" in data) tellHost({ type: "done", id: data.id });
    }
  }

  onAppEvent((event) => {
    if (EVENTS.includes(event.type)) tellHost(/** @type {HostEvent} */ (event));
    if (event.type === "edge" && isRevealFrame) {
      parent.postMessage(JSON.stringify({ method: event.direction === "next" ? "next" : "prev", args: [] }), "*");
      parent.focus();
    }
  });
  return () => isRevealFrame || hasCommanded;
}

/** The app draws and reports from timers too, so this ends after all that a command caused. */
async function letWorkEnd() {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  await nextTask();
  while (document.querySelector(".working, lab-stand-in[aria-busy=true]") && !document.querySelector(".crash")) await nextTask();
  await nextTask();
}

/** @param {Record<string, unknown>} message */
function obey({ type, address, scenario, lesson, step, animate }) {
  const content = { address, scenario, lesson };
  const misfit = Object.entries(content).find(([, value]) => value !== undefined && typeof value !== "string");
  if (typeof type !== "string" || !COMMANDS.includes(type)) {
    tellHost({ type: "error", message: say("command-unknown", { type: typeof type === "object" ? "object" : type }) });
  } else if (misfit) {
    tellHost({ type: "error", message: say("command-not-text", { field: misfit[0] }) });
  } else {
    tellApp(/** @type {HostCommand} */ ({ type, ...content, step: typeof step === "object" ? NaN : Number(step), animate: animate !== false }));
  }
}
