// Loads the engine, and runs jobs in workers. To cancel a job is to end its worker.

import init from "../../generated/engine.js";
import { labels } from "./host.ts";
import type { FromWorker, Job, News, Reply, Verb } from "./protocol.ts";

/** WebAssembly never gives memory back, so a worker that has worked this long is not kept. */
const BRIEF_MILLISECONDS = 500;

export interface Watch {
  signal: AbortSignal;
  hear(news: News): void;
}

let module: WebAssembly.Module | undefined;
/** The address of the worker's script in memory, so that a new worker needs no network. */
let script: string | undefined;
const idle: Worker[] = [];

export async function loadEngine(): Promise<void> {
  // If the script does not come now, the first job asks for it again.
  const firstWorker = spawn().then(
    (worker) => idle.push(worker),
    () => {},
  );
  // Streaming would need the host to know the file's media type.
  module = await WebAssembly.compile(await download("engine.wasm"));
  await Promise.all([init({ module_or_path: module }), firstWorker]);
}

export async function askWorker<const V extends Verb>(
  job: Job<V>,
  watch: Watch,
): Promise<Reply<V>> {
  const worker = idle.pop() ?? (await spawn());
  const started = performance.now();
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
    if (watch.signal.aborted) return abort();
    watch.signal.addEventListener("abort", abort);
    worker.onerror = (event) => fail(new Error(event.message ?? "the worker did not start"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("news" in data) return watch.hear(data.news);
      if ("error" in data) return fail(new Error(data.error));
      release(!job.suspect);
      resolve(data.reply as Reply<V>);
    };
    worker.postMessage({ ...job, module, labels });
  });
}

async function spawn(): Promise<Worker> {
  script ??= URL.createObjectURL(
    new Blob([await download("worker.js")], { type: "text/javascript" }),
  );
  const worker = new Worker(script, { type: "module" });
  // A worker that fails with no job to report it must not be given one.
  worker.addEventListener(
    "error",
    () => idle.includes(worker) && idle.splice(idle.indexOf(worker), 1),
  );
  return worker;
}

async function download(name: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}
