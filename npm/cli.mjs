#!/usr/bin/env node
// `npx searchscope`: serves the page that comes in the package.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./server.mjs";

const FIRST_PORT = 8080;
const LAST_PORT = FIRST_PORT + 100;
const SITE = fileURLToPath(new URL("site", import.meta.url));
const HELP = `Serves the searchscope page on 127.0.0.1, and prints its address. Ctrl+C stops it.

Usage: npx searchscope [OPTIONS]

Options:
  -p, --port <N>  The port; 0 takes any free one [default: ${FIRST_PORT}, or the next that is free]
  -h, --help      Print help`;

async function serveOnFreePort() {
  for (let port = FIRST_PORT; ; port++) {
    try {
      return await serve(SITE, port);
    } catch (error) {
      // Windows reserves ranges of ports, and refuses them with EACCES.
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (port === LAST_PORT || (code !== "EADDRINUSE" && code !== "EACCES")) throw error;
    }
  }
}

/** @param {string} text */
function portNumber(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Error(`--port takes a number from 0 to 65535, not "${text}"`);
  return Number(text);
}

try {
  const { values } = parseArgs({ options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } } });
  if (values.help) console.log(HELP);
  else console.log((await (values.port === undefined ? serveOnFreePort() : serve(SITE, portNumber(values.port)))).url);
} catch (error) {
  console.error(`searchscope: ${/** @type {Error} */ (error).message}\nFor the options, try --help.`);
  process.exitCode = 2;
}
