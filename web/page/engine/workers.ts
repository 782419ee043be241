// Loads the engine, and runs jobs in workers. To cancel a job is to end its worker.

import init from "../../generated/engine.js";
import type { FromWorker, Job, News, Reply, Verb } from "./protocol.ts";

/** WebAssembly never gives memory back, so a worker that has worked this long is not kept. */
const BRIEF_MILLISECONDS = 500;

export interface Watch {
  signal: AbortSignal;
  hear(news: News): void;
}

let module: WebAssembly.Module | undefined;
const idle: Worker[] = [];

export async function loadEngine(): Promise<void> {
  idle.push(spawn());
  const response = await fetch(new URL("engine.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Streaming would need the host to know the file's media type.
  module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
}

export function askWorker<const V extends Verb>(job: Job<V>, watch: Watch): Promise<Reply<V>> {
  const [worker, started] = [idle.pop() ?? spawn(), performance.now()];
  return new Promise((resolve, reject) => {
    const release = (isSound: boolean) => {
      watch.signal.removeEventListener("abort", abort);
      worker.onmessage = worker.onerror = null;
      if (isSound && performance.now() - started < BRIEF_MILLISECONDS) idle.push(worker);
      else worker.terminate();
    };
    const fail = (reason: unknown) => {
      release(false);
      reject(reason);
    };
    const abort = () => fail(watch.signal.reason);
    watch.signal.addEventListener("abort", abort);
    worker.onerror = (event) => fail(new Error(event.message ?? "the worker did not start"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("news" in data) return watch.hear(data.news);
      if ("error" in data) return fail(new Error(data.error));
      release(!job.suspect);
      resolve(data.reply as Reply<V>);
    };
    worker.postMessage({ ...job, module });
  });
}

function spawn(): Worker {
  return new Worker(new URL("worker.js", import.meta.url), { type: "module" });
}
