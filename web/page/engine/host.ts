// What the engine calls in its worker.

import { Caller } from "../hunt/caller.ts";
import type { FromWorker, News, Suspect } from "./protocol.ts";

/** The label of each option's field, in the reader's language. */
export const labels: Record<string, string> = {};

let caller: Caller | undefined;

export function post(message: FromWorker): void {
  postMessage(message);
}

/** Gives this worker over to a hunt, for good. */
export function hold(suspect: Suspect): void {
  caller = new Caller(suspect, (news: News) => post({ news }));
}

export function nameField(option: string): string {
  return `“${labels[option] ?? option}”`;
}

export function report(news: string): void {
  if (!caller?.isReplaying) post({ news: JSON.parse(news) });
}

export function runSolution(input: string, milliseconds: number): string {
  return JSON.stringify(caller?.call(input, milliseconds));
}
