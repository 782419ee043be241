// A position as the fragment of a link: `#v=1&puzzle=lights&colors=3&input=…&moves=0.12`.
// People keep links, so a change to what one means needs a new version.

import { PUZZLES, type Puzzle, RULES, type Setup } from "./engine/protocol.ts";

const VERSION = "1";
const FLIP_GAME = /\dx\d+[a-z]*:/;
const OFF = /^(0|false|no|off)$/i;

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
  if (fields.get("v") !== VERSION || !puzzle) return undefined;
  const setup: Setup = { puzzle, input: fields.get("input") ?? EXAMPLES[puzzle] };
  for (const rule of RULES[puzzle]) setup[rule] = fields.get(rule)?.trim() || undefined;
  // A shape has no effect beside switches, nor on a Flip game, which brings its own.
  if (setup.switches || FLIP_GAME.test(setup.input)) setup.shape = setup.wrap = undefined;
  setup.wrap = setup.wrap && !OFF.test(setup.wrap) ? "1" : undefined;
  if (setup.scoring === "sum") setup.scoring = undefined;
  const moves = fields.get("moves")?.split(".").filter(Boolean) ?? [];
  return { setup, moves: moves.map((move) => (/^\d+$/.test(move) ? Number(move) : Number.NaN)) };
}

export function writeLink({ setup, moves }: Link): string {
  const fields = new URLSearchParams({ v: VERSION, puzzle: setup.puzzle });
  for (const name of [...RULES[setup.puzzle], "input"] as const) {
    const value = setup[name]?.trim();
    if (value) fields.set(name, value);
  }
  if (moves.length > 0) fields.set("moves", moves.join("."));
  return `#${fields}`;
}
