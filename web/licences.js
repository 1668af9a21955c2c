// The notices of the libraries that the site is made of.

import fs from "node:fs";
import path from "node:path";

import { crates } from "./judge.js";

const INSIDE = "Pyodide holds CPython (Python Software Foundation License). Its source is at github.com/pyodide/pyodide.";

/**
 * @param {string} title
 * @param {string} folder
 */
function notice(title, folder) {
  const files = fs.readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile() && /^licen[cs]e/i.test(file.name));
  return [title, ...files.map((file) => fs.readFileSync(path.join(folder, file.name), "utf8"))].join("\n\n");
}

/** @param {string[]} bundled The files that went into the scripts. */
export function licences(bundled) {
  const folders = new Set(bundled.flatMap((file) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const packages = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8"));
    return notice(`${name} ${version} (${license})`, folder);
  });
  const libraries = crates().filter(({ license }) => license);
  const rust = libraries.map(({ name, version, license, manifest_path }) => notice(`${name} ${version} (${license})`, path.dirname(manifest_path)));
  return [INSIDE, ...rust, ...packages].join(`\n\n${"-".repeat(80)}\n`);
}
