// The line to the Wasm app in this window: commands in, events out.

/**
 * @import { HostCommand, HostEvent } from "../protocol.js"
 *
 * @typedef {HostCommand
 *   | { type: "pose", view?: string, share?: number }
 *   | { type: "unpose" | "end-detour" }
 *   | { type: "notify", message: string }} AppCommand
 *
 * @typedef {{ type: "export", format: "svg" | "png" | "gif", view?: string, seconds: number }} ExportRequest
 * @typedef {HostEvent | ExportRequest | { type: "save-offline", address: string }} AppEvent
 */

/** @param {AppCommand} command */
export function tellApp(command) {
  dispatchEvent(new CustomEvent("rebalance-lab:command", { detail: JSON.stringify(command) }));
}

/** @param {(event: AppEvent) => void} listener */
export function onAppEvent(listener) {
  addEventListener("rebalance-lab:event", (event) => listener(JSON.parse(/** @type {CustomEvent} */ (event).detail)));
}

/** @returns {Promise<void>} */
export function whenAppIsReady() {
  return new Promise((resolve) => onAppEvent(({ type }) => type === "ready" && resolve()));
}
