// Whether the user's last input was by a pointer or by a key.

let isPointer = false;

/** Call this before anything else listens for those. */
export function followInput() {
  addEventListener("pointerdown", () => (isPointer = true), true);
  addEventListener("keydown", () => (isPointer = false), true);
}

export const isUsingPointer = () => isPointer;
