import { ask } from "../../generated/engine.js";
import { messageOf } from "./host.ts";
import type { Reply, Setup, Verb } from "./protocol.ts";

/** Asks the engine on this thread. The page does so only to read, move and edit, which are quick. */
export function askHere<const V extends Verb>(setup: Setup, verb: V): Reply<V> {
  // The engine reads UTF-8, in which half of a surrogate pair cannot be written.
  const mend = (_: string, value: unknown) =>
    typeof value === "string" ? value.toWellFormed() : value;
  // With the name outside its fields, the engine needs much less code to read a verb.
  return ask(JSON.stringify(setup, mend), JSON.stringify({ [verb.verb]: verb }));
}

/** The engine's answer, or its refusal. */
export function attempt<Answer>(question: () => Answer): Answer | Error {
  try {
    return question();
  } catch (error) {
    return new Error(messageOf(error));
  }
}
