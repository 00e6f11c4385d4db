// HTML text as SVG text, broken into lines where the browser broke it.

import { colouring, lettering, svgElement } from "./markup.js";

/**
 * @typedef {object} Run Text in one style on one line.
 * @property {string} words
 * @property {number} left
 * @property {number} right
 * @property {number} baseline
 * @property {boolean} isFlushRight
 * @property {import("./markup.js").Attributes} look
 */

/** In pixels: what rounding may put between runs that touch. */
const SLACK = 1.5;
const ROUNDING = 0.01;

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));

/**
 * @param {Text} node
 * @param {number} scale By how much CSS transforms enlarge the text.
 */
export function runsOf(node, scale) {
  const parent = /** @type {Element} */ (node.parentElement);
  const style = getComputedStyle(parent);
  const look = { ...lettering(style, scale), ...colouring("fill", style.color) };
  const ascentShare = ascentShareOf(style);
  const isFlushRight = style.textAlign === "right";
  const range = new Range();
  /** @type {Run[]} */
  const runs = [];
  for (const { segment, index } of new Intl.Segmenter().segment(node.data)) {
    range.setStart(node, index);
    range.setEnd(node, index + segment.length);
    const box = [...range.getClientRects()].find(({ width }) => width > 0);
    // Collapsed white space has no box.
    if (!box) continue;
    const letter = segment.replace(/[\t\n]/, " ");
    // A browser paints text on the whole pixel above, before any transform.
    const baseline = Math.floor((box.top + box.height * ascentShare) / scale + ROUNDING) * scale;
    const run = runs.at(-1);
    if (run && Math.abs(run.baseline - baseline) < SLACK * scale) {
      run.words += letter;
      run.right = box.right;
    } else {
      runs.push({ words: letter, left: box.left, right: box.right, baseline, isFlushRight, look });
    }
  }
  return runs;
}

/**
 * Runs that touch become one text, so that they still follow each other in another font.
 * @param {Run[]} runs
 */
export function joinIntoLines(runs) {
  /** @type {Run[][]} */
  const lines = [];
  runs.forEach((run, index) => {
    const before = runs[index - 1];
    const touches =
      before && Math.abs(before.baseline - run.baseline) < SLACK && Math.abs(before.right - run.left) < SLACK;
    if (touches) lines[lines.length - 1].push(run);
    else lines.push([run]);
  });
  return lines.map((line) => {
    const spans = line.map(({ look, words }) => svgElement("tspan", look, [words]));
    const [{ left, baseline, isFlushRight }] = line;
    const anchor = isFlushRight ? { x: line[line.length - 1].right, "text-anchor": "end" } : { x: left };
    const text = svgElement("text", { ...anchor, y: baseline }, spans);
    text.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
    return text;
  });
}

/**
 * How much of a letter's box is above the baseline.
 * @param {CSSStyleDeclaration} style
 */
function ascentShareOf(style) {
  ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ruler.measureText("");
  return ascent / (ascent + descent);
}
