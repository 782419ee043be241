// Everything that the reader has chosen. The screen is drawn from this alone, and from the engine's
// answers to questions about it (`inquiry.ts`).

import type { Limits, Setup } from "../engine/protocol.ts";
import { example } from "../link.ts";
import { type Phrase, preferredLanguage } from "../words/index.ts";
import type { Game } from "./game.ts";

/** What Undo restores. */
export interface Work {
  /** The form, as it was typed. */
  form: Setup;
  /** The form's game or, while the engine refuses the form, the last one that it read. */
  game?: Game;
  /** The work that this replaced, and how many of its moves were carried over. */
  before?: { work: Work; keptMoves: number };
}

export type Mode =
  | { is: "play"; wantsHint?: boolean }
  | { is: "replay"; step: number; isRunning?: boolean }
  | { is: "edit"; picked?: number; makesHoles?: boolean };

export const TABS = ["setup", "explain", "race", "hunt"] as const;
export type Tab = (typeof TABS)[number];

export interface State {
  work: Work;
  /** What Redo restores, last first. */
  undone: Work[];
  /** The field that is being typed in, or the editor. An unbroken run of changes is one chapter. */
  run?: string;
  /** Counts the times that work was replaced. The browser's Back goes to the chapter before. */
  chapter: number;
  mode: Mode;
  notice?: Phrase;
  limits: Limits;
  tab: Tab;
  showsWorking: boolean;
  code: string;
  callSeconds: number;
  language: string;
}

export interface Part {
  draw(state: State): void;
}

const parts: Part[] = [];
let state: State = {
  work: { form: example().setup },
  undone: [],
  chapter: 0,
  mode: { is: "play" },
  limits: {},
  tab: "setup",
  showsWorking: false,
  code: "",
  callSeconds: 10,
  language: preferredLanguage(),
};

export function present(): State {
  return state;
}

export function update(change: Partial<State> | ((state: State) => Partial<State>)): void {
  state = { ...state, ...(typeof change === "function" ? change(state) : change) };
  redraw();
}

export function mount(...more: Part[]): void {
  parts.push(...more);
  redraw();
}

export function redraw(): void {
  for (const part of parts) part.draw(state);
}
