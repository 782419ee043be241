// An input that the engine has read, the case of it that is on the table, and the moves made there.

import { askHere, attempt } from "../engine/ask.ts";
import type { Reading, Setup, View } from "../engine/protocol.ts";
import { remembering } from "../same.ts";

export interface Game {
  /** The rules, and the whole input. */
  setup: Setup;
  index: number;
  reading: Reading;
  /** The rules, and that case alone. */
  position: Setup;
  moves: number[];
}

/** There is no game if the engine refuses the setup. */
export function newGame(setup: Setup, index = 0): Game | undefined {
  const reading = attempt(() => askHere(setup, { verb: "read", index }));
  if (reading instanceof Error) return undefined;
  const position = { ...setup, size: undefined, input: reading.input };
  return { setup, index, reading, position, moves: [] };
}

export function canPlay({ reading, position }: Game, moves: number[]): boolean {
  return reading.isPlayable && !(attempt(() => viewOf(position, moves)) instanceof Error);
}

export const viewOf = remembering(
  (position: Setup, moves: number[]): View => askHere(position, { verb: "view", moves }),
);
