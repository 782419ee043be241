// The messages that the page and the engine exchange. `engine/src` is their other side.

import type { HuntNews } from "../hunt/protocol.ts";

export const PUZZLES = ["duel", "fridge", "lights", "pairs"] as const;
export type Puzzle = (typeof PUZZLES)[number];

/** The options that belong to a position of each puzzle, by the command's names for them. */
export const RULES = {
  duel: ["scoring"],
  fridge: ["colors", "target", "symbols"],
  lights: ["colors", "target", "symbols", "shape", "wrap", "switches"],
  pairs: [],
} as const;
export type Option = (typeof RULES)[Puzzle][number] | "size" | "pairs";

export const LIMITS = ["time-limit", "memory-limit"] as const;
export type Limits = { [limit in (typeof LIMITS)[number]]?: string };

/** A puzzle, its options as they were typed, and its input. */
export type Setup = { puzzle: Puzzle; input: string } & { [option in Option]?: string } & Limits;

interface Progression {
  score: string;
  isOver: boolean;
}

export interface DuelView extends Progression {
  kind: "duel";
  shown: string[];
  hand: string[];
  points: string[];
}

export interface ToggleView extends Progression {
  kind: "toggle";
  columns: number;
  /** A hole has none. */
  colors: (number | null)[];
  targets: number[];
  switches: number | null;
  takesHoles: boolean;
}

export interface PairsView extends Progression {
  kind: "pairs";
  columns: number;
  cards: ({ label: string; color: number } | null)[];
  cursor: number;
  upturned: number | null;
  /** Two cards that the last move turned back, because they differ. */
  mismatch: [number, number] | null;
  /** Where each move would leave the cursor. */
  landings: number[];
}

export type View = DuelView | ToggleView | PairsView;

/** A whole game: the moves that were made, then those that finish it. */
export type Plan =
  | { status: "optimal"; moves: number[]; score: string }
  | { status: "unproven"; moves: number[]; score: string; lower: number }
  | { status: "impossible" };

export interface Reading {
  input: string;
  count: number;
  isPlayable: boolean;
  /** The first few sizes that the cases have. */
  sizes: string[];
}

/** Two places that the editor has picked, or one twice; a hole to make or fill; or an empty board. */
export type Edit = { picks: [number, number] } | { hole: number } | { clear: object };

export interface Explanation {
  svg: string;
  text: string;
  /** Why the plain method's working is left out. */
  omission: string | null;
}

export type Finish = "agreed" | "disagreed" | "alone" | "unproven";

export type Verb =
  | { verb: "read"; index: number }
  | { verb: "deal"; seed: number }
  | { verb: "edit"; index: number; change: Edit }
  | { verb: "view" | "plan"; moves: number[] }
  | { verb: "solve" | "race" }
  | { verb: "explain"; working: boolean; width: number };

interface Replies {
  read: Reading;
  deal: string;
  edit: string;
  view: View;
  plan: Plan;
  solve: string;
  explain: Explanation;
  race: Finish;
}

export type Reply<V extends Verb> = Replies[V["verb"]];

export type Lane =
  | { is: "waiting" | "running" }
  | { is: "done"; seconds: number; time: string; steps: string }
  | { is: "refused"; reason: string };

/** What a worker says while it works. */
export type News =
  | { share: number }
  | { bounds: { lower: number; upper: number } }
  | { lane: { method: string; state: Lane } }
  | {
      stage:
        | "timing"
        | "sanitizing"
        | "shrinking"
        | "diagnosing"
        | { searching: { tried: number } };
    }
  | HuntNews;

export interface Job<V extends Verb = Verb> {
  setup: Setup;
  verb: V;
}

export interface ToWorker<Job> {
  job: Job;
  module: WebAssembly.Module;
}

export type FromWorker = { news: News } | { reply: unknown } | { error: string };
