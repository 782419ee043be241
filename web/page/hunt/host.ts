// What the hunter calls in its worker.

import { post } from "../engine/host.ts";
import type { Caller } from "./caller.ts";

let caller: Caller | undefined;

/** Gives this worker over to a hunt, for good. */
export function hold(held: Caller): void {
  caller = held;
}

export function reportStage(stage: string): void {
  if (!caller?.isReplaying) post({ news: { stage: JSON.parse(stage) } });
}

export function runSolution(input: string, milliseconds: number): string {
  return JSON.stringify(caller?.call(input, milliseconds));
}
