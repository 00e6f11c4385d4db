// docs/model.md, which the app's Help links to, as HTML.

import { readFile } from "node:fs/promises";

import { Marked } from "marked";

import { iconAddress } from "./icon.js";

const markdown = new Marked({
  renderer: {
    // The other pages of the docs are not part of the site, so links to them become plain words.
    link({ href, tokens }) {
      return href.startsWith("https:") ? false : this.parser.parseInline(tokens);
    },
  },
});

export async function modelText() {
  return markdown.parse(await readFile("docs/model.md", "utf8"));
}

export function modelStyle() {
  return readFile("www/site/model.css", "utf8");
}

export async function modelPage() {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The model · Rebalance Lab</title>
<link rel="icon" href="${await iconAddress()}">
<style>${await readFile("static/css/theme.css", "utf8")}${await modelStyle()}</style>
<main class="model">${await modelText()}</main>
</html>
`;
}
