// `npm run site`: builds the site into target/site. With `--same-judge` it skips the Rust.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { buildSync, transformSync } from "esbuild";

import { buildJudge } from "./judge.js";
import { licences } from "./licences.js";

const SITE = "target/site";
const BINDINGS = path.resolve("target/bindings");
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;

/** @type {Record<string, { url: string, bytes: number }>} */
const assets = {};
/** @type {string[]} */
const bundled = [];
const text = (/** @type {string} */ file) => fs.readFileSync(file, "utf8");
const digest = (/** @type {string | Buffer} */ content) => createHash("sha256").update(content).digest();

/**
 * Its address changes with its content, so that a cache never mixes two releases.
 * @param {string} name
 * @param {string | Buffer} content
 */
function publish(name, content) {
  const url = `${digest(content).toString("hex", 0, 5)}-${name}`;
  fs.writeFileSync(path.join(SITE, url), content);
  assets[name] = { url, bytes: Buffer.byteLength(content) };
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants Those of src/globals.d.ts.
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, constants = {}, options = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`web/src/${entry}.ts`],
    alias: { "#judge": `${BINDINGS}/judge.js` },
    // Pyodide has branches for Node.js, and a script in a blob has no address.
    external: ["node:*", "ws"],
    define: { ...define, "import.meta.url": '"https://gridstep.invalid/"' },
    loader: { ".py": "text" },
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    logLevel: "error",
    ...options,
    metafile: true,
    write: false,
  });
  bundled.push(...Object.keys(metafile.inputs));
  const isChunk = (/** @type {{ path: string }} */ file) => path.basename(file.path).startsWith("chunk-");
  for (const chunk of outputFiles.filter(isChunk)) {
    fs.writeFileSync(chunk.path, chunk.contents);
  }
  return outputFiles.filter((file) => !isChunk(file))[0].text;
}

/**
 * @param {string} file
 * @param {(name: string) => string} value
 */
const filled = (file, value) => text(file).replace(/{{(.+?)}}/g, (_, name) => value(name));

if (!process.argv.includes("--same-judge")) {
  buildJudge(BINDINGS);
}
const wasm = fs.readFileSync(`${BINDINGS}/judge_bg.wasm`);
const judge = await import(pathToFileURL(`${BINDINGS}/judge.js`).href);
judge.initSync({ module: wasm });
const { styles, problems } = JSON.parse(judge.answer('{"ask": "catalogue"}', {})).ok;

fs.rmSync(SITE, { recursive: true, force: true });
fs.mkdirSync(SITE, { recursive: true });
publish("judge.wasm", wasm);
publish("desk.js", bundle("workers/desk"));

const { info } = JSON.parse(text("node_modules/pyodide/pyodide-lock.json"));
publish("python.js", bundle("workers/python", { PYODIDE_LOCK: JSON.stringify({ info, packages: {} }) }));
for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) {
  publish(name, fs.readFileSync(`node_modules/pyodide/${name}`));
}
// Its names show in a program's output and in traces.
const standIns = bundle("node/main", {}, { globalName: "node", minify: false });
publish("javascript.js", bundle("workers/javascript", { NODE_STAND_INS: `(() => { ${standIns}; return node; })()` }));
publish("quickjs.wasm", fs.readFileSync("node_modules/@jitl/quickjs-ng-wasmfile-release-sync/dist/emscripten-module.wasm"));

const script = bundle("workers/frame");
publish("sandbox.html", filled("web/sandbox.html", (name) => (name === "script" ? script : `sha256-${digest(script).toString("base64")}`)));

const PROBLEMS = problems.map((/** @type {{ statement: unknown }} */ { statement, ...problem }, /** @type {number} */ at) => {
  publish(`statement-${at}.json`, JSON.stringify(statement));
  return problem;
});
const RELEASES = repository ? `${server}/${repository}/releases/latest` : null;
publish("page.js", bundle("page/main", { PROBLEMS, ASSETS: assets, RELEASES }, { format: "esm", splitting: true, outdir: SITE, chunkNames: "chunk-[hash]" }));
publish("page.css", transformSync(styles + text("web/site.css"), { loader: "css", minify: true }).code);
fs.writeFileSync(`${SITE}/index.html`, filled("web/index.html", (name) => assets[name].url));
fs.writeFileSync(`${SITE}/licences.txt`, licences(bundled));
console.log(`The site is in ${SITE}. \`npm start\` serves it.`);
