// `npm start`: serves the built site on loopback, with no header that a static host would lack.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SITE = "target/site";
/** @type {Record<string, string | undefined>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain; charset=utf-8" };

/** @param {string} base The path that it is served under, with a slash at each end. */
export function site(base = "/") {
  return http.createServer((request, response) => {
    const [address] = (request.url ?? "").split("?");
    const name = address.slice(base.length) || "index.html";
    if (address.startsWith(base) && fs.readdirSync(SITE).includes(name)) {
      response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" });
      response.end(fs.readFileSync(path.join(SITE, name)));
    } else {
      response.writeHead(404).end();
    }
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!fs.existsSync(`${SITE}/index.html`)) {
    console.error("The site is not built yet. Run `npm run site` first.");
    process.exit(1);
  }
  const port = Number(process.env.PORT ?? 8000);
  site()
    .on("error", ({ message }) => console.error(`${message}\nSet PORT to choose another port.`))
    .listen(port, "127.0.0.1", () => console.log(`Open http://127.0.0.1:${port}/`));
}
