// A position as the fragment of a link: `#v=1&puzzle=lights&colors=3&input=…&moves=0.12`.
// People keep links, so a change to what one means needs a new version.

import { PUZZLES, type Puzzle, RULES, type Setup } from "./engine/protocol.ts";

const VERSION = "1";

const EXAMPLES: Record<Puzzle, string> = {
  duel: "1 3 5 7 9 11 13 15 17",
  fridge: "-+--\n----\n----\n-+--",
  lights: "-+-+-\n++-++\n-+-+-\n+-+-+\n+-+-+",
  pairs: "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0",
};

export interface Link {
  setup: Setup;
  moves: number[];
}

export function example(puzzle: Puzzle = "pairs"): Link {
  return { setup: { puzzle, input: EXAMPLES[puzzle] }, moves: [] };
}

/** Only the shape is checked here. The engine checks the input, the rules and the moves. */
export function readLink(fragment: string): Link | undefined {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (fields.size === 0) return example();
  const puzzle = PUZZLES.find((name) => name === fields.get("puzzle"));
  const moves = fields.get("moves")?.split(".") ?? [];
  if (fields.get("v") !== VERSION || !puzzle || !moves.every((move) => /^\d{1,9}$/.test(move))) {
    return undefined;
  }
  const setup: Setup = { puzzle, input: fields.get("input") ?? EXAMPLES[puzzle] };
  for (const rule of RULES) setup[rule] = fields.get(rule) || undefined;
  return { setup, moves: moves.map(Number) };
}

export function writeLink({ setup, moves }: Link): string {
  const fields = new URLSearchParams({ v: VERSION, puzzle: setup.puzzle });
  for (const name of [...RULES, "input"] as const) {
    const value = setup[name]?.trim();
    if (value) fields.set(name, value);
  }
  if (moves.length > 0) fields.set("moves", moves.join("."));
  return `#${fields}`;
}

export function isSamePosition(one: Setup, other: Setup): boolean {
  return writeLink({ setup: one, moves: [] }) === writeLink({ setup: other, moves: [] });
}
