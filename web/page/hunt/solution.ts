// Pasted JavaScript as a function. Only a worker may use this.

import { prepare, Unusable } from "../../../src/runner/languages/javascript/solution.cjs";
import type { Call } from "../engine/protocol.ts";

export type Ending = Pick<Call, "end" | "text">;

const SILENT_CONSOLE = new Proxy({}, { get: () => () => {} });

/** Returns a function that calls the code's `solution` on the judge's literal, with fresh state. */
export function compile(source: string): (input: string) => Ending {
  let call: ReturnType<typeof prepare> | undefined;
  return (input) => {
    try {
      call ??= prepare(source, (body, names) => new Function(...names, body), {
        console: SILENT_CONSOLE,
      });
      return { end: "returned", text: call(input).toWellFormed() };
    } catch (error) {
      const isCalled = call && !(error instanceof Unusable);
      return { end: isCalled ? "threw" : "unusable", text: String(error).toWellFormed() };
    }
  };
}
