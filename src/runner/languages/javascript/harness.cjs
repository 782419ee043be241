// Calls a learner's JavaScript function: `harness.cjs check|once|resident FILE FUNCTION ARITY`.
// The protocol is described in `runner/resident.rs`.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");
const { prepare, Unusable } = require("./solution.cjs");

const INPUT = "../input";
const OUTPUT = "../output";
const UNUSABLE = 78;
const OWN_FILES = [__filename, require.resolve("./solution.cjs"), "node:"];

const [mode, path = "", name = ""] = process.argv.slice(2);
const source = fs.readFileSync(path, "utf8");
if (mode === "check") {
  const isDefined = new RegExp(`\\b${name}\\s*(=\\s*(function|\\()|\\(\\s*[^\\s)])`).test(source);
  fs.writeSync(1, isDefined ? "function" : "program");
  process.exit(0);
}
const answers = fs.openSync(OUTPUT, "a");
const call = prepare(
  source.replace(/^export (default )?/m, ""),
  (body, names) => vm.compileFunction(body, names, { filename: path, lineOffset: -1 }),
  { require },
  name,
);

/** @returns {number} the exit code */
function runCase() {
  try {
    fs.writeSync(answers, `${call(fs.readFileSync(INPUT, "utf8"))}\n`);
    return 0;
  } catch (error) {
    if (error instanceof Unusable) {
      fs.writeSync(2, `${error}\n`);
      process.exit(UNUSABLE);
    }
    const lines = String(error instanceof Error ? error.stack : error).split("\n");
    const theirs = lines.filter((line) => !OWN_FILES.some((file) => line.includes(file)));
    fs.writeSync(2, `${theirs.join("\n")}\n`);
    return 1;
  }
}

for (const name of ["log", "debug", "info", "table", "dir"]) Reflect.set(console, name, () => {});
Object.defineProperty(process, "stdout", { value: { write: () => true } });

if (mode === "once") process.exit(runCase());
fs.writeSync(1, "\nparlor 0\n");
while (fs.readSync(0, Buffer.alloc(1)) > 0) fs.writeSync(1, `\nparlor ${runCase()}\n`);
process.exit(0);
