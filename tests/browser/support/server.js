// A plain file server on loopback.

import { once } from "node:events";
import { createServer } from "node:http";

import sirv from "sirv";

/** Nothing may assume that the site is at the root of its server. */
const SUB_PATH = "/some/where/";

/**
 * Serves `folder` at `url` until `close` is called.
 * @param {string} folder
 */
export async function serve(folder) {
  const sendFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return sendFile(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close().closeAllConnections() };
}
