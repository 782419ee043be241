// What the reader can do to the game. Each step takes the state, and gives what changes in it.

import { askHere, attempt } from "../engine/ask.ts";
import type { Edit, Setup } from "../engine/protocol.ts";
import { isSame } from "../same.ts";
import { type Game, newGame, viewOf } from "./game.ts";
import type { Mode, State, Work } from "./state.ts";

export type Change = Partial<State>;

export const PLAYING: Mode = { is: "play" };

export function play(state: State, move: number): Change {
  const { game } = state.work;
  if (state.mode.is !== "play" || !game || viewOf(game.position, game.moves).isOver) return {};
  return moveOn(state, { ...state.work, game: { ...game, moves: [...game.moves, move] } });
}

/** Takes back a move or, once there is none, whatever brought this game to the table. */
export function undo(state: State): Change {
  const work = earlier(state.work);
  return work ? { ...moveOn(state, work), undone: [...state.undone, state.work] } : {};
}

export function redo(state: State): Change {
  const work = state.undone.at(-1);
  return work ? { ...moveOn(state, work), undone: state.undone.slice(0, -1) } : {};
}

export function earlier(work: Work): Work | undefined {
  const { game, before } = work;
  if (!game || game.moves.length <= (before?.keptMoves ?? 0)) return before?.work;
  return { ...work, game: { ...game, moves: game.moves.slice(0, -1) } };
}

export function restart(state: State): Change {
  const { form, game } = state.work;
  return game ? replace(state, { form, game: { ...game, moves: [] } }) : {};
}

/** Puts another input on the table. */
export function open(state: State, form: Setup, game = newGame(form)): Change {
  return replace(state, { form, game });
}

export function turnCase(state: State, by: number): Change {
  const { form, game } = state.work;
  return game ? replace(state, { form, game: newGame(game.setup, game.index + by) }) : {};
}

/** The table follows the form at each key. The moves stay for as long as the position does. */
export function type(state: State, form: Setup, run?: string): Change {
  const start = (run && run === state.run && state.work.before?.work) || state.work;
  const game = reread(form, start.game) ?? state.work.game;
  const before = { work: start, keptMoves: game?.moves.length ?? 0 };
  return replace(state, { form, game, before }, run);
}

/** Changes the case on the table, and keeps the other cases of its input. */
export function edit(state: State, change: Edit): Change {
  if (!state.work.game) return {};
  const { setup, index, reading } = state.work.game;
  const input = attempt(() => askHere(setup, { verb: "edit", index, change }));
  if (input instanceof Error) return { notice: ["notEdited", input.message] };
  const game = newGame({ ...setup, input }, index);
  if (!game || game.reading.input === reading.input) return {};
  return replace(state, { form: game.setup, game }, "edit");
}

function reread(form: Setup, old?: Game): Game | undefined {
  const first = newGame(form);
  const isSameList = old && old.index > 0 && old.reading.count === first?.reading.count;
  const game = isSameList ? newGame(form, old.index) : first;
  return game && old && isSame(game.position, old.position) ? { ...game, moves: old.moves } : game;
}

/** Every step that discards something comes through here, so that it can be undone. */
function replace(state: State, next: Work, run?: string): Change {
  const work = { before: { work: state.work, keptMoves: 0 }, ...next };
  const chapter = state.chapter + Number(!run || run !== state.run);
  return { ...moveOn(state, work), run, chapter };
}

/** A hint, a replay, a pick and a notice all belonged to the work that is left. */
function moveOn({ mode, work: old }: State, work: Work): Change {
  const isSamePuzzle = work.form.puzzle === old.form.puzzle;
  const staysEditing = mode.is === "edit" && isSamePuzzle && work.game?.moves.length === 0;
  return {
    work,
    mode: staysEditing ? { ...mode, picked: undefined } : PLAYING,
    undone: [],
    run: undefined,
    notice: undefined,
  };
}
