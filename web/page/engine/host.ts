// A worker's side of its jobs, and what the engine calls there.

import type { FromWorker, ToWorker } from "./protocol.ts";

/** The label of each option's field, in the reader's language. */
export const labels: Record<string, string> = {};

/** It is bound now, because a hunt takes the global away. */
export const post: (message: FromWorker) => void =
  globalThis.postMessage?.bind(globalThis) ?? (() => {});

export function serve<Job>(
  init: (compiled: { module_or_path: WebAssembly.Module }) => Promise<unknown>,
  work: (job: Job) => unknown,
): void {
  self.onmessage = async ({ data }: MessageEvent<ToWorker<Job>>) => {
    try {
      await init({ module_or_path: data.module });
      post({ reply: await work(data.job) });
    } catch (error) {
      post({ error: messageOf(error) });
    }
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function nameField(option: string): string {
  return `“${labels[option] ?? option}”`;
}

export function report(news: string): void {
  post({ news: JSON.parse(news) });
}
