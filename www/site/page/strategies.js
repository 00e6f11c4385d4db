// A host's custom strategy runs on code in the second download. Until that is there the strategy
// waits, and so do the addresses and commands that follow it, since they may name it.

import { loadDownload } from "./parts.js";

const REGISTER = "rebalance-lab:assignor";

let registered = Promise.resolve();

export const whenStrategiesAreRegistered = () => registered;

export function holdStrategies() {
  /** @type {Event[]} */
  const held = [];
  const holding = new AbortController();
  function release() {
    holding.abort();
    // An event that was stopped stays so.
    for (const event of held) dispatchEvent(new CustomEvent(event.type, { detail: Reflect.get(event, "detail") }));
  }
  /** @param {Event} event */
  function hold(event) {
    if (held.length === 0) {
      if (event.type !== REGISTER) return;
      registered = loadDownload("rest").then(release, release);
    }
    event.stopImmediatePropagation();
    held.push(event);
  }
  for (const type of [REGISTER, "popstate"]) addEventListener(type, hold, { capture: true, signal: holding.signal });
}
