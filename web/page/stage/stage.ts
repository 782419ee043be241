// Where a position is played, replayed and edited.

import type { Board, Player, Scene } from "../boards/board.ts";
import { PairsBoard } from "../boards/pairs.ts";
import { find, mark, onPress } from "../dom.ts";
import type { Plan, View } from "../engine/protocol.ts";
import { formRefusal, questionOf } from "../state/derived.ts";
import { type Game, viewOf } from "../state/game.ts";
import { type Mode, type Part, present, type State, update } from "../state/state.ts";
import { edit, play } from "../state/steps.ts";
import { type Phrase, phrase, say } from "../words/index.ts";
import { Plans } from "./plans.ts";
import { Replay } from "./replay.ts";
import { drawScore, verdict } from "./score.ts";
import { Table } from "./table.ts";
import { Toolbar } from "./toolbar.ts";

export class Stage implements Part, Player {
  private readonly root = find("section", "stage");
  private readonly plans = new Plans(find("div", "stage-activity"), () => this.focus());
  private readonly table = new Table(this);
  private readonly toolbar = new Toolbar();
  private readonly replay = new Replay();

  constructor() {
    for (const id of ["hint", "replay"]) onPress(find("button", id), () => this.plans.resume());
    this.root.onclick = ({ detail, target }) => {
      const isButton = target instanceof Element && target.closest("button");
      if (detail > 0 && isButton) this.takeKeys();
    };
  }

  focus(): void {
    this.table.board?.focus();
  }

  /** Pairs is played with the arrows and Enter, so they should reach its board unasked. */
  takeKeys(): void {
    if (this.table.board instanceof PairsBoard) this.focus();
  }

  play(move: number): void {
    update((state) => play(state, move));
  }

  pick(place: number): void {
    const { mode } = present();
    if (mode.is !== "edit") return;
    const first = this.table.board?.picksAnEdit === 1 ? place : mode.picked;
    update({ mode: { ...mode, picked: first === undefined ? place : undefined } });
    if (first === undefined) return;
    update((state) => edit(state, mode.makesHoles ? { hole: place } : { picks: [first, place] }));
  }

  imagine(moves: number[]): View | undefined {
    const { game } = present().work;
    return game && viewOf(game.position, moves);
  }

  draw(state: State): void {
    const { mode, work, language } = state;
    const game = work.game?.reading.isPlayable ? work.game : undefined;
    const wantsHint = mode.is === "play" && Boolean(mode.wantsHint);
    const { best, advice } = this.plans.find(
      game && questionOf(state),
      game?.moves ?? [],
      wantsHint,
    );
    const scene = game && sceneOf(game, mode, best, advice);
    this.root.dataset.mode = mode.is;
    mark(this.root, { empty: !game, over: mode.is !== "edit" && Boolean(scene?.view.isOver) });
    this.table.draw(game?.position, scene, language);
    this.toolbar.draw(state, scene?.view, best);
    this.replay.draw(mode, lineOf(best)?.length);
    if (scene) drawScore(work.form.puzzle, scene, best);
    const { board } = this.table;
    const comment: Phrase | [] = scene && board ? commentOn(state, scene, board, best, advice) : [];
    say(find("p", "message"), ...comment);
    say(find("p", "notice"), ...noticeOf(state));
  }
}

function lineOf(plan?: Plan): number[] | undefined {
  return plan?.status === "impossible" ? undefined : plan?.moves;
}

/** The editor works on the start, and the player's moves last until it changes something. */
function sceneOf(game: Game, mode: Mode, best?: Plan, advice?: Plan): Scene<View> {
  const replayed = mode.is === "replay" ? lineOf(best)?.slice(0, mode.step) : undefined;
  const moves = mode.is === "play" ? game.moves : (replayed ?? []);
  return {
    view: viewOf(game.position, moves),
    moves,
    mode: mode.is,
    hint: lineOf(advice)?.[moves.length],
    picked: mode.is === "edit" ? mode.picked : undefined,
  };
}

function commentOn(
  { mode, work }: State,
  scene: Scene<View>,
  board: Board,
  best?: Plan,
  advice?: Plan,
): Phrase | [] {
  const { view, moves, hint } = scene;
  if (mode.is === "edit") return [mode.makesHoles ? "makingHoles" : `${work.form.puzzle}.editing`];
  if (best?.status === "impossible") return ["noAnswer"];
  if (mode.is === "replay") {
    const last = moves.at(-1);
    const move = last === undefined ? phrase("start") : board.describe(last);
    return best ? ["replaying", moves.length, best.moves.length, move] : [];
  }
  if (view.isOver) return verdict(view, best);
  if (hint !== undefined && advice && advice.status !== "impossible") {
    const key = advice.status === "optimal" ? "hintOptimal" : "hintUnproven";
    return [key, board.describe(hint), advice.score];
  }
  if (view.kind !== "pairs" || !view.mismatch) return [];
  return ["mismatch", ...view.mismatch.map((cell) => view.cards[cell]?.label ?? "")];
}

function noticeOf(state: State): Phrase | [] {
  const { game } = state.work;
  if (state.notice) return state.notice;
  if (formRefusal(state)) return [game ? "formRefused" : "nothingRead"];
  return game && !game.reading.isPlayable ? ["tooLarge"] : [];
}
