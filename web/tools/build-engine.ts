// Compiles the library to WebAssembly, and writes its JavaScript side to `generated/`.

import { execFileSync } from "node:child_process";

const TARGET = "wasm32-unknown-unknown";
const MODULES = ["engine", "hunter"];

function cargo(verb: string, ...rest: string[]): void {
  execFileSync("cargo", [verb, "--target-dir=target", ...rest], { stdio: "inherit" });
}

const packages = MODULES.map((name) => `--package=parlor-${name}`);
cargo("build", ...packages, "--release", `--target=${TARGET}`);
for (const name of MODULES) {
  const wasm = `target/${TARGET}/release/parlor_${name}.wasm`;
  cargo("run", "--package=parlor-bindgen", "--example=bindgen", "--", wasm, "generated", name);
}
