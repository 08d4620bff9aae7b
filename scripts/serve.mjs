// Serves a folder for tests and benchmarks, and prints the address.
// Usage: node scripts/serve.mjs [FOLDER] [PORT]     port 0, the default, takes a free one

import { serve } from "../npm/server.mjs";

const [folder = "dist", port = "0"] = process.argv.slice(2);
console.log((await serve(folder, Number(port))).url);
