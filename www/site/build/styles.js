import { transform } from "lightningcss";
import { parse } from "node-html-parser";

/** The oldest browsers that the page supports, as docs/loading.md states them. */
const TARGETS = { chrome: 117 << 16, firefox: 126 << 16, safari: (16 << 16) | (4 << 8) };

/**
 * Makes a page's styles small, and spells them as the oldest browsers need.
 * @param {string} html
 */
export function withBuiltStyles(html) {
  const page = parse(html);
  for (const style of page.querySelectorAll("style")) {
    const { code } = transform({ filename: "style.css", code: Buffer.from(style.rawText), minify: true, targets: TARGETS });
    style.textContent = code.toString();
  }
  return page.toString();
}
