// Loads the engine, and asks it in workers.

import init from "../../generated/engine.js";
import { labels } from "./host.ts";
import { Pool, type Watch } from "./pool.ts";
import type { Job, Reply, Verb } from "./protocol.ts";

const pool = new Pool<Job & { labels: typeof labels }>(
  { module: "engine.wasm", script: "worker.js" },
  true,
);

export async function loadEngine(): Promise<void> {
  await pool.warm();
  await init({ module_or_path: await pool.module() });
}

export function askWorker<const V extends Verb>(job: Job<V>, watch: Watch): Promise<Reply<V>> {
  return pool.run({ ...job, labels }, watch);
}
