// Compiles the library to WebAssembly, and writes its JavaScript side to `generated/`.

import { execFileSync } from "node:child_process";

const TARGET = "wasm32-unknown-unknown";
const WASM = `target/${TARGET}/release/parlor_engine.wasm`;

function cargo(verb: string, ...rest: string[]): void {
  execFileSync("cargo", [verb, "--target-dir=target", ...rest], { stdio: "inherit" });
}

cargo("build", "--package=parlor-engine", "--release", `--target=${TARGET}`);
cargo("run", "--package=parlor-bindgen", "--example=bindgen", "--", WASM, "generated");
