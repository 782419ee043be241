// Pasted JavaScript as a function, by the command's own loader. Only a worker may use this.

import {
  answer,
  FILE,
  prepare,
  Unusable,
} from "../../../src/runner/languages/javascript/solution.cjs";
import { imitateNode, MissingModule } from "./node.ts";
import type { Call, Refusal } from "./protocol.ts";

type Code = Awaited<ReturnType<typeof prepare>>;
type Loaded = Awaited<ReturnType<Code["load"]>>;

const LOADING_AHEAD_MILLISECONDS = 100;
const MOST_LOADED_AHEAD = 1000;
const PLACE = RegExp(`${FILE}:(\\d+):`, "g");

export class Pasted {
  /** Why a call could not be made, if the code is the cause. */
  refusal?: Refusal;
  private code?: Code;
  /** The hunt cannot wait for a top level that awaits, so fresh copies of that are kept in stock. */
  private readonly stock: Loaded[] = [];

  constructor(private readonly source: string) {}

  get isReady(): boolean {
    return !this.code?.isAsync || this.stock.length > 0;
  }

  async loadAhead(now: () => number, tell: (isLoading: boolean) => void): Promise<void> {
    tell(true);
    this.code ??= await prepare(this.source, "solution", imitateNode());
    const end = now() + LOADING_AHEAD_MILLISECONDS;
    do this.stock.push(await this.code.load());
    while (this.code.isAsync && now() < end && this.stock.length < MOST_LOADED_AHEAD);
    tell(false);
  }

  /** Calls `solution` on the judge's literal, with fresh state. */
  call(input: string): Pick<Call, "end" | "text" | "line"> {
    try {
      const loaded = this.stock.pop() ?? (this.code?.load() as Loaded);
      return { end: "returned", text: answer(loaded, input).toWellFormed() };
    } catch (error) {
      this.refusal = refusalOf(error, this.source);
      const end = this.refusal ? "abandoned" : "threw";
      return { end, text: String(error).toWellFormed(), line: lineOf(error, this.source) };
    }
  }
}

export function refusalOf(error: unknown, source: string): Refusal | undefined {
  const cause = error instanceof Unusable ? error.cause : error;
  const line = lineOf(cause, source);
  if (cause instanceof MissingModule) return { reason: "module", detail: cause.message, line };
  return error instanceof Unusable
    ? { reason: error.reason, detail: String(cause ?? ""), line }
    : undefined;
}

/** The innermost line of the pasted code that an error passed through. */
function lineOf(error: unknown, source: string): number | undefined {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const lines = [...stack.matchAll(PLACE)].map(([, line]) => Number(line));
  return lines.find((line) => line <= source.split("\n").length);
}
