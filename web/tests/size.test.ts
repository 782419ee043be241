import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

// What is under `later/` is fetched only when it is needed.
test("the first load is under 600 KiB with gzip", (t) => {
  const names = readdirSync("dist").filter((name) => name !== "later");
  const sizes = names.map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  const kibibytes = Math.ceil(sizes.reduce((sum, size) => sum + size) / 1024);
  t.diagnostic(`${kibibytes} KiB`);
  assert(kibibytes < 600);
});
