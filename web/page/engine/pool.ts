// Workers that run one WebAssembly module. To cancel a job is to end its worker.

import type { FromWorker, News, ToWorker } from "./protocol.ts";

/** WebAssembly never gives memory back, so a worker that has worked this long is not kept. */
const BRIEF_MILLISECONDS = 500;

export interface Watch {
  signal: AbortSignal;
  hear(news: News): void;
}

export class Pool<Job> {
  readonly module: () => Promise<WebAssembly.Module>;
  /** The address of the script in memory, so that a new worker needs no network. */
  private readonly script: () => Promise<string>;
  private readonly idle = new Set<Worker>();

  constructor(
    files: { module: string; script: string },
    private readonly reusesWorkers: boolean,
  ) {
    // Streaming would need the host to know the file's media type.
    this.module = download(files.module, (bytes) => WebAssembly.compile(bytes));
    this.script = download(files.script, (bytes) =>
      URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })),
    );
  }

  /** Gets a worker ready. What fails to come now is asked for again by the first job. */
  async warm(): Promise<void> {
    await Promise.allSettled([this.module(), this.spawn().then((worker) => this.idle.add(worker))]);
  }

  async run<Reply>(job: Job, watch: Watch): Promise<Reply> {
    const module = await this.module();
    const [spare] = this.idle;
    const worker = spare ?? (await this.spawn());
    this.idle.delete(worker);
    const started = performance.now();
    return new Promise((resolve, reject) => {
      const release = (isKept: boolean) => {
        watch.signal.removeEventListener("abort", abort);
        worker.onmessage = worker.onerror = null;
        if (isKept) this.idle.add(worker);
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
        release(this.reusesWorkers && performance.now() - started < BRIEF_MILLISECONDS);
        resolve(data.reply as Reply);
      };
      worker.postMessage({ job, module } satisfies ToWorker<Job>);
    });
  }

  private async spawn(): Promise<Worker> {
    const worker = new Worker(await this.script(), { type: "module" });
    // A worker that fails while it waits would never answer a job.
    worker.addEventListener("error", () => this.idle.delete(worker));
    return worker;
  }
}

/** Returns a function that fetches a file once, or again after a failure. */
function download<Use>(
  name: string,
  use: (bytes: ArrayBuffer) => Use | Promise<Use>,
): () => Promise<Use> {
  let result: Promise<Use> | undefined;
  const start = async () => {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return use(await response.arrayBuffer());
  };
  return () => {
    result ??= start().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}
