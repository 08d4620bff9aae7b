// Serves a folder on 127.0.0.1 as a plain static host would, and prints the address.
// Usage: node scripts/serve.mjs [FOLDER] [PORT]     port 0, the default, takes a free one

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

const [folder = "dist", port = "0"] = process.argv.slice(2);
const root = resolve(folder);

/** @param {string} url */
function fileFor(url) {
  const path = decodeURIComponent(new URL(url, "http://127.0.0.1").pathname);
  const file = join(root, path, path.endsWith("/") ? "index.html" : "");
  if (!file.startsWith(root + sep)) throw new Error("outside the folder");
  return file;
}

const server = createServer(async (request, response) => {
  try {
    const file = fileFor(request.url ?? "/");
    const body = await readFile(file);
    response.writeHead(200, { "content-type": TYPES.get(extname(file)) ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end("not found\n");
  }
});

server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${address.port}/`);
});
