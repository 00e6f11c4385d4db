// A click moves the keyboard into the frame, where a presenter's clicker no longer reaches the deck.

const NEEDS_KEYBOARD = "select, textarea, input:not([type=range], [type=radio], [type=checkbox])";

export function handFocusBackAfterPointer() {
  let isUsingPointer = false;

  // After the click's own handlers, which may move the focus themselves.
  const handBackUnless = (/** @type {string} */ selector) =>
    setTimeout(() => {
      if (document.querySelector(".slide") && !document.activeElement?.closest(selector)) parent.focus();
    });

  addEventListener("keydown", () => (isUsingPointer = false), true);
  addEventListener("pointerdown", () => (isUsingPointer = true), true);
  // A disabled button sends no mouseup, and a tap takes the focus only after its pointerup.
  for (const type of ["pointerup", "mouseup"]) addEventListener(type, () => handBackUnless(NEEDS_KEYBOARD), true);
  addEventListener("change", () => isUsingPointer && handBackUnless("textarea, input"), true);
}
