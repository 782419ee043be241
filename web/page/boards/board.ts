// What the stage needs of each puzzle's board.

import type { View } from "../engine/protocol.ts";

export interface Scene<V extends View> {
  view: V;
  /** The moves that led here. */
  moves: number[];
  hint?: number;
  mode: "play" | "replay" | "edit";
  /** The first of two places that the editor has picked. */
  picked?: number;
}

/** What a board can do to the game. */
export interface Player {
  play(move: number): void;
  pick(place: number): void;
  /** The start after these moves alone. */
  imagine(moves: number[]): View | undefined;
}

export interface Board<V extends View = View> {
  readonly element: HTMLElement;
  /** How many places make an edit. */
  readonly picksAnEdit: 1 | 2;
  draw(scene: Scene<V>): void;
  describe(move: number): string;
  focus(): void;
}
