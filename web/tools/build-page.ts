// Bundles the page into `dist/`.

import { copyFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    main: "page/main.ts",
    worker: "page/engine/worker.ts",
    style: "page/style/index.css",
    index: "page/index.html",
    icon: "page/icon.svg",
  },
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist",
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome116", "firefox124", "safari17.4"],
});
copyFileSync("generated/engine_bg.wasm", "dist/engine.wasm");
