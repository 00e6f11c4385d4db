// A plain file server on loopback.

import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import sirv from "sirv";

/** Nothing may assume that the site is at the root of its server. */
const SUB_PATH = "/some/where/";

/**
 * Serves `folder` at `url` until `close` is called. A file's `.gz` is sent in its place, if it has one.
 * @param {string} folder
 */
export async function serve(folder) {
  const sendFile = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return sendFile(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close().closeAllConnections() };
}

/**
 * Gives each file a `.gz` at the default level, as a static host would.
 * @param {string} folder
 */
export async function gzipEveryFile(folder) {
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) await writeFile(`${file}.gz`, gzipSync(await readFile(file)));
  }
}
