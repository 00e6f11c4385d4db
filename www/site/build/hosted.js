// index.html, made small and given its script.

import { transform } from "esbuild";
import { parse } from "node-html-parser";

import { bundle } from "./bundle.js";

/** @param {string} html */
export async function withSmallStyles(html) {
  const page = parse(html);
  for (const style of page.querySelectorAll("style")) {
    style.textContent = (await transform(style.rawText, { loader: "css", minify: true })).code;
  }
  return page.toString();
}

/**
 * @param {string} html
 * @param {Record<string, string>} hashedNames
 * @param {import("esbuild").Plugin} glue
 */
export async function hostedPage(html, hashedNames, glue) {
  const place = parse(html).getElementById("page-script");
  if (!place) throw new Error("index.html has no place for the page's script");
  const script = await bundle("www/site/page/hosted.js", { plugins: [glue], define: { HASHED_NAMES: JSON.stringify(hashedNames) } });
  const [start, end] = place.range;
  return `${html.slice(0, start)}<script>${script}</script>${html.slice(end)}`;
}
