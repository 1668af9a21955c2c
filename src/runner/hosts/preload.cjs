// Loaded before a learner's program: any file that it reads holds the test's input, on any system.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

const MARKER = path.join(__dirname, "reads-file");
const { writeFileSync } = fs;
let hasMarked = false;

/**
 * Notes that the program reads a file, unless that file is standard input.
 * @param {unknown} file
 */
function noteRead(file) {
  if (!hasMarked && file !== 0 && !/^(\/dev\/stdin|\/dev\/fd\/0)$/.test(String(file))) {
    hasMarked = true;
    writeFileSync(MARKER, "");
  }
}

function isCalledByLearner() {
  // Frame 0 is the message, 1 this function, 2 the stand-in.
  return /main\.[cm]js:/.test(new Error().stack?.split("\n")[3] ?? "");
}

/**
 * Gives one of `owner`'s functions another first argument when the learner calls it with a path.
 * @param {Record<string, any>} owner
 * @param {string} name
 * @param {(file: unknown, next: unknown) => string} replace
 */
function redirect(owner, name, replace) {
  const real = owner[name];
  owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
    const isPath = typeof file !== "number" && file !== null && isCalledByLearner();
    return real(isPath ? replace(file, rest[0]) : file, ...rest);
  };
}

/** @param {unknown} file */
function toInput(file) {
  noteRead(file);
  // Reading the descriptor's twin leaves no trace on standard input, so leave one.
  fs.readSync(0, Buffer.alloc(1));
  return "input.txt";
}

/** @param {unknown} file */
function toOutput(file) {
  return /^\/dev\/std(out|err)$/.test(String(file)) ? String(file) : "output.txt";
}

function redirectFiles() {
  for (const name of ["readFileSync", "readFile", "createReadStream"]) {
    redirect(fs, name, toInput);
  }
  for (const name of ["writeFileSync", "appendFileSync", "writeFile", "createWriteStream"]) {
    redirect(fs, name, toOutput);
  }
  redirect(fs, "openSync", (file, flags) => (/[wa]/.test(String(flags ?? "")) ? toOutput(file) : toInput(file)));
  redirect(fs.promises, "readFile", toInput);
  require("node:module").syncBuiltinESMExports();
}

// Solutions choose their input and their line ends by this, and judges run Linux.
Object.defineProperty(process, "platform", { value: "linux" });

if (!process.argv[1]?.endsWith("host.cjs")) {
  redirectFiles();
}

module.exports = { noteRead };
