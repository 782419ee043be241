// The messages of a hunt. `hunter/src` is their other side.

export interface Failure {
  verdict: "wrong" | "crash" | "timeout" | "memory";
  cause: string;
  input: string;
  expected: string;
  got: string;
  /** Where the code threw. */
  line: number | null;
  repeatable: boolean;
  /** Why the judge's own tests may hold no such input. */
  doubt: string | null;
}

export interface HuntReport {
  tried: number;
  failure: Failure | null;
  mistake: { name: string; sentence: string } | null;
}

/** Why pasted code cannot be called at all. */
export interface Refusal {
  reason: "fenced" | "syntax" | "missing" | "outside" | "endless" | "module";
  /** The text that does not parse, what the top level threw, or the module that it needs. */
  detail: string;
  line?: number;
}

/** One call of a pasted `solution`. */
export interface Call {
  end: "returned" | "threw" | "stopped" | "abandoned";
  text: string;
  /** Where it threw. */
  line?: number;
  milliseconds: number;
  /** How long the hunt had gone on when the call ended. */
  clock: number;
}

export type HuntNews =
  /** A call has begun, and this is how it ends unless `called` follows in time. */
  | { calling: Call }
  | { called: Call }
  /** The code's top level has begun to run outside any call, or has ended. */
  | { isLoading: boolean };

/** Pasted code, and the calls that earlier workers of this hunt have made of it. */
export interface Suspect {
  source: string;
  journal: Call[];
  /** The time for one call, and what the reader sees of its field. */
  seconds: number;
  secondsLabel: string;
}
