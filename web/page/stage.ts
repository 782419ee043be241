// The table where a position is played, replayed and edited.

import { Activity } from "./activity.ts";
import type { Board, Player, Scene } from "./boards/board.ts";
import { DuelBoard } from "./boards/duel.ts";
import { PairsBoard } from "./boards/pairs.ts";
import { ToggleBoard } from "./boards/toggle.ts";
import { enable, find, mark, onPress } from "./dom.ts";
import { askHere } from "./engine/ask.ts";
import type { Plan, Setup, View } from "./engine/protocol.ts";
import { Game } from "./game.ts";
import { Replay } from "./replay.ts";
import { drawScore, verdict } from "./score.ts";
import { type Phrase, phrase, say } from "./words/index.ts";

type Mode = Scene<View>["mode"];

export interface StageListener {
  moved(moves: number[]): void;
  edited(setup: Setup): void;
}

export class Stage implements Player {
  private readonly root = find("section", "stage");
  private readonly message = find("p", "message");
  private readonly solver = new Activity(find("div", "stage-activity"));
  private readonly replay = new Replay(() => this.draw());
  private game?: Game;
  private board?: Board;
  private mode: Mode = "play";
  private advice?: Plan;
  private picked?: number;

  constructor(private readonly listener: StageListener) {
    const actions = {
      undo: () => this.setMoves(this.moves.slice(0, -1)),
      restart: () => this.setMoves([]),
      hint: () => this.hint(),
      replay: () => this.toggleReplay(),
      edit: () => this.toggleEditing(),
    };
    for (const [id, action] of Object.entries(actions)) onPress(find("button", id), action);
    this.root.onkeydown = (event) => {
      // By place, so that they also work while a Korean or Chinese layout is on.
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (event.code === "KeyZ") find("button", "undo").click();
      if (event.code === "KeyH" && isPlain) find("button", "hint").click();
    };
    this.root.onclick = ({ detail, target }) => {
      const isButton = target instanceof Element && target.closest("button");
      if (detail > 0 && isButton) this.takeKeys();
    };
  }

  get moves(): number[] {
    return this.game?.moves ?? [];
  }

  /** Puts a position on the table, or clears it. */
  show(setup?: Setup): void {
    this.solver.clear();
    this.game = setup && new Game(setup, this.solver);
    this.board = this.game && this.makeBoard(this.game);
    find("div", "board").replaceChildren(...(this.board ? [this.board.element] : []));
    mark(this.root, { empty: !setup });
    say(this.message);
    this.setMode("play");
    this.findBest();
  }

  /** Plays a link's moves, and returns whether they fit. */
  resume(moves: number[]): boolean {
    try {
      this.game?.view(moves);
    } catch {
      return false;
    }
    this.setMoves(moves);
    return true;
  }

  /** Pairs is played with the arrows and Enter, so they should reach its board unasked. */
  takeKeys(): void {
    if (this.board instanceof PairsBoard) this.board.focus();
  }

  play(move: number): void {
    if (this.mode !== "play" || !this.game || this.game.view().isOver) return;
    this.setMoves([...this.game.moves, move]);
  }

  pick(place: number): void {
    if (!this.game) return;
    const first = this.board?.picksAnEdit === 1 ? place : this.picked;
    this.picked = first === undefined ? place : undefined;
    if (first !== undefined) this.edit(this.game.setup, [first, place]);
    this.draw();
  }

  imagine(moves: number[]): View {
    if (!this.game) throw new Error("there is no game");
    return this.game.view(moves);
  }

  draw(): void {
    const { game, board, mode, advice, picked } = this;
    if (!game || !board) return;
    const moves = mode === "replay" ? this.replay.moves : game.moves;
    const view = game.view(moves);
    const hint = advice?.status === "impossible" ? undefined : advice?.moves[moves.length];
    board.draw({ view, moves, mode, hint, picked });
    drawScore(game.setup.puzzle, view, game.best);
    say(this.message, ...this.comment(game, board, view, hint));
    mark(this.root, { over: view.isOver && mode !== "edit" });
    for (const id of ["undo", "restart"]) {
      enable(find("button", id), mode === "play" && moves.length > 0);
    }
    enable(find("button", "hint"), mode === "play" && !view.isOver);
    enable(find("button", "replay"), game.best?.status !== "impossible");
  }

  private comment(game: Game, board: Board, view: View, hint?: number): Phrase | [] {
    if (this.mode === "edit") return [`${game.setup.puzzle}.editing`];
    if (this.mode === "replay") {
      const { moves, length } = this.replay;
      const last = moves.at(-1);
      const move = last === undefined ? phrase("start") : board.describe(last);
      return ["replaying", moves.length, length, move];
    }
    if (view.isOver) return verdict(view, game.best);
    if (game.best?.status === "impossible") return ["noAnswer"];
    if (hint === undefined || !this.advice || this.advice.status === "impossible") return [];
    const { status, score } = this.advice;
    return [status === "optimal" ? "hintOptimal" : "hintUnproven", board.describe(hint), score];
  }

  private makeBoard(game: Game): Board {
    const start = game.view();
    if (start.kind === "duel") return new DuelBoard(start, this);
    if (start.kind === "pairs") return new PairsBoard(start, this);
    return new ToggleBoard(start, game.setup, this);
  }

  private setMoves(moves: number[]): void {
    if (!this.game) return;
    this.game.moves = moves;
    this.advice = undefined;
    this.draw();
    this.listener.moved(moves);
  }

  private setMode(mode: Mode): void {
    this.root.dataset.mode = this.mode = mode;
    this.advice = this.picked = undefined;
    if (mode !== "replay") this.replay.close();
    find("button", "replay").ariaPressed = String(mode === "replay");
    find("button", "edit").ariaPressed = String(mode === "edit");
    this.draw();
  }

  private async findBest(): Promise<void> {
    await this.game?.findBest();
    this.draw();
  }

  private async hint(): Promise<void> {
    const { game } = this;
    const advice = await game?.advise();
    if (game !== this.game || this.mode !== "play" || !advice) return;
    this.advice = advice;
    this.draw();
    if (this.board instanceof DuelBoard) this.board.focus();
  }

  private async toggleReplay(): Promise<void> {
    if (this.mode === "replay") return this.setMode("play");
    const { game } = this;
    const best = await game?.findBest();
    if (game !== this.game || !best || best.status === "impossible") return;
    this.replay.open(best.moves);
    this.setMode("replay");
  }

  private toggleEditing(): void {
    this.setMode(this.mode === "edit" ? "play" : "edit");
    this.setMoves([]);
  }

  private edit(setup: Setup, picks: [number, number]): void {
    try {
      const edited = { ...setup, input: askHere(setup, { verb: "edit", picks }) };
      this.game = new Game(edited, this.solver);
      this.findBest();
      this.listener.edited(edited);
    } catch (error) {
      this.solver.fail(error);
    }
  }
}
