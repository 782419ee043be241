// Compiles the library to WebAssembly, and writes its JavaScript side to `generated/`.

import { execFileSync } from "node:child_process";

const TARGET = "wasm32-unknown-unknown";
const MODULES = ["engine", "hunter"];
// Functions that are alike compress better side by side. The stock levels, -Oz too, compress worse.
const PASSES = [
  "duplicate-function-elimination",
  "remove-unused-brs",
  "remove-unused-names",
  "merge-blocks",
  "simplify-locals",
  "vacuum",
  "coalesce-locals",
  "reorder-locals",
  "remove-unused-module-elements",
  "reorder-functions-by-name",
  "strip-debug",
  "strip-producers",
];

function shrink(wasm: string): void {
  const optimizer = "node_modules/binaryen/bin/wasm-opt";
  const passes = PASSES.map((pass) => `--${pass}`);
  execFileSync(process.execPath, [optimizer, wasm, ...passes, "-o", wasm], { stdio: "inherit" });
}

function cargo(verb: string, ...rest: string[]): void {
  execFileSync("cargo", [verb, "--target-dir=target", ...rest], { stdio: "inherit" });
}

const packages = MODULES.map((name) => `--package=parlor-${name}`);
cargo("build", ...packages, "--release", `--target=${TARGET}`);
for (const name of MODULES) {
  const wasm = `target/${TARGET}/release/parlor_${name}.wasm`;
  cargo("run", "--package=parlor-bindgen", "--example=bindgen", "--", wasm, "generated", name);
  shrink(`generated/${name}_bg.wasm`);
}
