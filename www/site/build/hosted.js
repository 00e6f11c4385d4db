// index.html, given its script.

import { parse } from "node-html-parser";

import { bundle } from "./bundle.js";
import { glue } from "./program.js";

/**
 * @param {string} html
 * @param {Record<string, string>} hashedNames
 */
export async function hostedPage(html, hashedNames) {
  const place = parse(html).getElementById("page-script");
  if (!place) throw new Error("index.html has no place for the page's script");
  const script = await bundle("www/site/page/hosted.js", { plugins: [glue], define: { HASHED_NAMES: JSON.stringify(hashedNames) } });
  const [start, end] = place.range;
  // On a phone, the script takes a tenth of a second to arrive and be read.
  const headStart = `<script>const PROGRAM_REQUEST=fetch("${hashedNames["main.wasm"]}");PROGRAM_REQUEST.catch(()=>{})</script>`;
  return `${html.slice(0, start)}${headStart}<script>${script}</script>${html.slice(end)}`;
}
