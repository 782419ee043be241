// Bundles the page into `dist/`, and fails if its download is too large.

import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const MOST_KIBIBYTES = 500;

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

const files = readdirSync("dist").map((name) => readFileSync(`dist/${name}`));
const kibibytes = (compress: (file: Buffer) => Buffer) =>
  Math.ceil(files.reduce((sum, file) => sum + compress(file).length, 0) / 1024);
const [gzip, brotli] = [kibibytes(gzipSync), kibibytes(brotliCompressSync)];
console.log(`dist/ is ${gzip} KiB with gzip, of ${MOST_KIBIBYTES} allowed; ${brotli} with Brotli.`);
process.exitCode = gzip < MOST_KIBIBYTES ? 0 : 1;
