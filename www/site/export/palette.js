// Chooses a GIF frame's colours.

import { applyPalette, quantize } from "gifenc";

// Together they leave one index free for "unchanged".
const EXACT_COLOURS = 127;
const APPROXIMATE_COLOURS = 128;

/**
 * The commonest colours stay exact: the quantiser would merge pale tints, and leave marks wherever a
 * shape has passed over the background.
 * @param {Uint32Array} pixels
 */
export function reduceColours(pixels) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = Uint32Array.from([...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour));

  const exact = [...colours.subarray(0, EXACT_COLOURS)].map((colour) => [
    ...bytesOf(Uint32Array.of(colour)).subarray(0, 3),
  ]);
  const rare = colours.slice(EXACT_COLOURS);
  const palette = [...exact, ...(rare.length > 0 ? quantize(bytesOf(rare), APPROXIMATE_COLOURS) : [])];
  const nearest = applyPalette(bytesOf(colours), palette);
  const indices = new Map([...colours].map((colour, rank) => [colour, rank < EXACT_COLOURS ? rank : nearest[rank]]));
  return { palette, indexOf: (/** @type {number} */ colour) => indices.get(colour) ?? 0 };
}

/** @param {Uint32Array} pixels */
function bytesOf(pixels) {
  return new Uint8Array(pixels.buffer);
}
