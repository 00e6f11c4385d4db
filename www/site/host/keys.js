// A click in a lab gives the keyboard back to the host. Where the host does not use the keys, the lab does.

/** @type {Record<string, "next" | "previous" | undefined>} */
const COMMANDS = { " ": "next", ArrowRight: "next", PageDown: "next", ArrowLeft: "previous", PageUp: "previous" };

/**
 * @param {HTMLElement} lab
 * @param {(command: "next" | "previous") => boolean} send Says whether the command was taken.
 */
export function lendKeysAfterClick(lab, send) {
  const loan = new AbortController();
  const { signal } = loan;
  let wasClickedLast = false;

  addEventListener("blur", () => (wasClickedLast = document.activeElement === lab), { signal });
  addEventListener("pointerdown", () => (wasClickedLast = false), { signal });
  addEventListener(
    "keydown",
    (event) => {
      const command = COMMANDS[event.key];
      const isUnused = event.target === document.body && !event.defaultPrevented && !event.altKey && !event.metaKey;
      if (wasClickedLast && isUnused && command && send(command)) event.preventDefault();
    },
    { signal },
  );
  return loan;
}
