// Says why the app did not start, in place of "Loading…".

import { whenAppIsReady } from "./app.js";
import { tellHost } from "./bridge.js";
import { say } from "./wording.js";

export function reportFailureToStart() {
  const watch = new AbortController();
  whenAppIsReady().then(() => watch.abort());

  /** @param {Event} event */
  function report(event) {
    watch.abort();
    const message = explain(event);
    tellHost({ type: "error", message, fatal: true });
    const alert = Object.assign(document.createElement("p"), { role: "alert", textContent: message });
    document.querySelector(".fallback .progress")?.replaceChildren(alert);
  }

  // Captured, because a script that fails to load tells only its own element.
  addEventListener(
    "error",
    (event) =>
      (event instanceof ErrorEvent || /** @type {Event} */ (event).target instanceof HTMLScriptElement) &&
      report(event),
    { capture: true, signal: watch.signal },
  );
}

/** @param {Event} event */
function explain(event) {
  if (!(event instanceof ErrorEvent)) return say("start.unreachable");
  return /unsafe-eval|\bCSP\b/.test(event.message)
    ? say("start.blocked")
    : say("start.failed", { reason: event.message });
}
