// Serves a folder on 127.0.0.1 as a plain static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".json", "application/json"],
  [".webmanifest", "application/manifest+json"],
  [".wasm", "application/wasm"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
]);

/** @type {(root: string, url: string) => string} */
function fileFor(root, url) {
  const path = decodeURIComponent(new URL(url, "http://127.0.0.1").pathname);
  const file = join(root, path, path.endsWith("/") ? "index.html" : "");
  if (!file.startsWith(root + sep)) throw new Error("outside the folder");
  return file;
}

/**
 * Rejects if the port cannot be had. Port 0 takes a free one.
 * @param {string} folder
 * @param {number} port
 */
export async function serve(folder, port) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(resolve(folder), request.url ?? "/");
      const body = await readFile(file);
      response.writeHead(200, { "content-type": TYPES.get(extname(file)) ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end("not found\n");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
