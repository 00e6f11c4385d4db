import { readFile } from "node:fs/promises";

/** The icon as a `data:` address, for pages that stand alone. */
export async function iconAddress() {
  return `data:image/svg+xml;base64,${await readFile("static/icon.svg", "base64")}`;
}
