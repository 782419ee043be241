// Makes a worker enough like Node for a solution, and for the tests that its author left beside it.

import { isSame } from "../same.ts";

/** The globals that a worker shares with Node, of those whose names a variable might have. */
const SHARED =
  /^([A-Z]|globalThis$|performance$|crypto$|console$|eval$|atob$|btoa$|(un)?escape$|(de|en)codeURI|is(Finite|NaN)$|parse(Int|Float)$|(set|clear)(Timeout|Interval)$|queueMicrotask$|structuredClone$|constructor$)/;

/** The code used a module of Node's that a browser lacks. */
export class MissingModule extends Error {}

/** Clears the worker's own globals away, and returns Node's. */
export function imitateNode(): { require(name: string): unknown } & Record<string, unknown> {
  // To assign to `location` without declaring it would otherwise do nothing, and say nothing.
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!SHARED.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
  const stream = { write: () => true };
  const process = {
    stdout: stream,
    stderr: stream,
    stdin: lacking("process.stdin"),
    argv: [],
    env: {},
    platform: "browser",
    exit,
  };
  const modules = new Map<string, unknown>([
    ["assert", assertions(false)],
    ["assert/strict", assertions(true)],
    ["process", process],
    ["perf_hooks", { performance }],
    ["test", Object.assign(() => {}, { test() {}, describe() {}, it() {} })],
  ]);
  const require = (name: string) => modules.get(name.replace(/^node:/, "")) ?? lacking(name);
  const console = new Proxy({}, { get: () => () => {} });
  return { require, process, console, global: globalThis, __dirname: "", __filename: "" };
}

function exit(): never {
  throw new Error("process.exit was called");
}

/** Code may ask for any module, so long as it does not use it. */
function lacking(name: string): unknown {
  const fail = () => {
    throw new MissingModule(name);
  };
  return new Proxy(fail, { get: (_, key) => (key === "then" ? undefined : lacking(name)) });
}

function assertions(isStrict: boolean): object {
  const ok = (holds: unknown, message = "an assertion failed") => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const comparison =
    (compare: (one: unknown, other: unknown) => boolean, wanted: boolean) =>
    (one: unknown, other: unknown, message?: string) =>
      ok(compare(one, other) === wanted, message);
  // biome-ignore lint/suspicious/noDoubleEquals: that is what `assert.equal` does.
  const isEqual = isStrict ? Object.is : (one: unknown, other: unknown) => one == other;
  const assert = Object.assign((holds: unknown, message?: string) => ok(holds, message), {
    ok,
    fail: (message?: string) => ok(false, message),
    equal: comparison(isEqual, true),
    notEqual: comparison(isEqual, false),
    strictEqual: comparison(Object.is, true),
    notStrictEqual: comparison(Object.is, false),
    deepEqual: comparison(isSame, true),
    notDeepEqual: comparison(isSame, false),
    deepStrictEqual: comparison(isSame, true),
    notDeepStrictEqual: comparison(isSame, false),
  });
  return Object.assign(assert, { strict: isStrict ? assert : assertions(true) });
}
