// Pasted JavaScript as a function. Only a worker may use this.

import type { Call } from "../engine/protocol.ts";

type Solution = (...question: unknown[]) => unknown;
export type Ending = Pick<Call, "end" | "text">;

const SILENT_CONSOLE = new Proxy({}, { get: () => () => {} });
/** A call of `solution`, but not its definition or a method of that name. */
const CALL = /(?<!function\s+|[.\w$])solution(?=\s*\()/g;

/** Returns a function that calls the code's `solution` on the judge's literal, with fresh state. */
export function compile(source: string): (input: string) => Ending {
  const builtIns = new Set(Object.getOwnPropertyNames(globalThis));
  const strict = /^\s*["']use strict["']/.test(source) ? '"use strict";' : "";
  const offer = 'offer(() => typeof solution === "function" && solution);';
  const body = `${strict}${offer}\n${source.replace(CALL, "unlessLoading(solution)")}`;
  return (input) => {
    let solution: Solution | undefined;
    try {
      solution = load(body);
      return {
        end: "returned",
        text: String(solution(...JSON.parse(`[${input}]`))).toWellFormed(),
      };
    } catch (error) {
      return { end: solution ? "threw" : "unusable", text: String(error).toWellFormed() };
    } finally {
      // An assignment to an undeclared variable makes a global.
      const added = Object.getOwnPropertyNames(globalThis).filter((name) => !builtIns.has(name));
      for (const name of added) Reflect.deleteProperty(globalThis, name);
    }
  };
}

/** Runs the top level. Its own calls of `solution` are its author's tests, and are skipped. */
function load(body: string): Solution {
  let [isLoading, hasTests] = [true, false];
  let find = (): Solution | false => false;
  const names = {
    offer: (finder: typeof find) => {
      find = finder;
    },
    unlessLoading: (solution: Solution) => {
      hasTests ||= isLoading;
      return isLoading ? () => 0 : solution;
    },
    console: SILENT_CONSOLE,
    module: { exports: {} },
  };
  try {
    new Function(...Object.keys(names), body)(...Object.values(names));
  } catch (error) {
    if (!hasTests) throw error;
  }
  isLoading = false;
  const solution = find();
  if (!solution) throw new Error("the code defines no function `solution(board, r, c)`");
  return solution;
}
