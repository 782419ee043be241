import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the whole download is under 600 KiB with gzip", (t) => {
  const sizes = readdirSync("dist").map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  const kibibytes = Math.ceil(sizes.reduce((sum, size) => sum + size) / 1024);
  t.diagnostic(`${kibibytes} KiB`);
  assert(kibibytes < 600);
});
