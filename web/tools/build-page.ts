// Bundles the page into `dist/`. What is under `later/` is fetched only when it is needed.

import { copyFileSync, rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
const COMMON: BuildOptions = {
  outdir: "dist",
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome116", "firefox124", "safari17.4"],
};
await build({
  ...COMMON,
  entryPoints: {
    main: "page/main.ts",
    style: "page/style/index.css",
    index: "page/index.html",
    icon: "page/icon.svg",
  },
  loader: { ".html": "copy", ".svg": "copy" },
  splitting: true,
  chunkNames: "later/[name]-[hash]",
});
// A worker is started from memory, where it can import nothing.
await build({
  ...COMMON,
  entryPoints: { worker: "page/engine/worker.ts", "later/hunter": "page/hunt/worker.ts" },
});
copyFileSync("generated/engine_bg.wasm", "dist/engine.wasm");
copyFileSync("generated/hunter_bg.wasm", "dist/later/hunter.wasm");
