// Calls a learner's JavaScript `solution`: `harness.cjs once|resident solution FILE`.
// The protocol is described in `runner/resident.rs`.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const INPUT = "../input";
const OUTPUT = "../output";
const UNUSABLE = 78;

const [mode, , path] = process.argv.slice(2);
const answers = fs.openSync(OUTPUT, "a");
const builtIns = new Set(Object.getOwnPropertyNames(globalThis));

// The file becomes the body of a function, so that each call makes its variables anew.
const source = fs
  .readFileSync(path, "utf8")
  .replace(/^#!/, "//")
  .replace(/(?<!function\s+|[.\w$])solution(?=\s*\()/g, "unlessLoading(solution)");
const strict = /^\s*["']use strict["']/.test(source) ? '"use strict";' : "";
const load = vm.compileFunction(
  `${strict}offer(() => solution);\n${source}`,
  ["offer", "unlessLoading", "require", "module", "exports"],
  { filename: path, lineOffset: -1 },
);

// Runs the top level of the file, where calls of `solution` do nothing.
function loadSolution() {
  let [isLoading, wasTried, getSolution] = [true, false, undefined];
  const skip = () => {
    wasTried = true;
    return 0;
  };
  const offer = (getter) => (getSolution = getter);
  const unlessLoading = (solution) => (isLoading ? skip : solution);
  try {
    load(offer, unlessLoading, require, { exports: {} }, {});
  } catch (error) {
    // An assertion on a sample is bound to fail here.
    if (!wasTried) {
      fs.writeSync(2, `the code outside \`solution\` fails: ${error}\n`);
      process.exit(UNUSABLE);
    }
  }
  isLoading = false;
  try {
    return getSolution();
  } catch {
    fs.writeSync(2, "it defines no function `solution(board, r, c)`\n");
    return process.exit(UNUSABLE);
  }
}

// Returns the exit code.
function runCase() {
  try {
    const question = JSON.parse(`[${fs.readFileSync(INPUT, "utf8")}]`);
    fs.writeSync(answers, `${loadSolution()(...question)}\n`);
    return 0;
  } catch (error) {
    const lines = String(error?.stack ?? error).split("\n");
    const own = lines.filter((line) => !line.includes(__filename) && !line.includes("node:"));
    fs.writeSync(2, `${own.join("\n")}\n`);
    return 1;
  } finally {
    // An assignment to an undeclared variable makes a global.
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (!builtIns.has(name)) delete globalThis[name];
    }
  }
}

for (const name of ["log", "debug", "info", "table", "dir"]) console[name] = () => {};
Object.defineProperty(process, "stdout", { value: { write: () => true } });

if (mode === "once") process.exit(runCase());
fs.writeSync(1, "\nparlor 0\n");
while (fs.readSync(0, Buffer.alloc(1)) > 0) fs.writeSync(1, `\nparlor ${runCase()}\n`);
process.exit(0);
