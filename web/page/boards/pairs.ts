// Cards, the cursor, and a pad of the nine keys.

import { make, mark } from "../dom.ts";
import type { PairsView } from "../engine/protocol.ts";
import { phrase } from "../words/index.ts";
import type { Board, Player, Scene } from "./board.ts";
import { ARROWS, Grid } from "./grid.ts";

/** Moves 0 to 3 are the arrows, and the next four are the same with Ctrl. */
const DIRECTIONS = ["up", "down", "left", "right"] as const;
const GLYPHS = ["↑", "↓", "←", "→"];
const CTRL = 4;
const ENTER = 8;
const PALETTE_SIZE = 9;

export class PairsBoard implements Board<PairsView> {
  readonly element: HTMLElement;
  readonly picksAnEdit = 2;
  private readonly grid: Grid;
  private readonly keys: HTMLElement[];
  private scene?: Scene<PairsView>;

  constructor(
    start: PairsView,
    private readonly player: Player,
  ) {
    this.grid = new Grid(start.columns, start.cards.length, 0, (cell) => this.choose(cell));
    this.grid.intercept = (event) => this.type(event);
    this.keys = start.landings.map((_, move) => {
      const modifier = move >= CTRL ? [make("small", {}, "Ctrl")] : [];
      const face = move === ENTER ? ["Enter"] : [...modifier, GLYPHS[move % CTRL] ?? ""];
      const key = make("button", { onclick: () => player.play(move) }, ...face);
      key.style.gridArea = `key${move}`;
      return key;
    });
    const pad = make("div", { className: "pad", role: "group" }, ...this.keys);
    pad.dataset.label = "keys";
    pad.ariaLabel = phrase("keys");
    this.element = make("div", { className: "pairs" }, this.grid.element, pad);
  }

  draw(scene: Scene<PairsView>): void {
    this.scene = scene;
    const { view, moves, mode, hint, picked } = scene;
    this.grid.cells.forEach((element, cell) => {
      const card = view.cards[cell];
      const cursor = cell === view.cursor;
      const mismatch = view.mismatch?.includes(cell) ?? false;
      const upturned = cell === view.upturned;
      element.textContent = card?.label ?? "";
      element.dataset.card = card ? String(card.color % PALETTE_SIZE) : "";
      element.style.setProperty("--digits", String(card?.label.length ?? 1));
      mark(element, {
        cursor,
        upturned,
        mismatch,
        picked: cell === picked,
        reached: mode === "play" && !view.isOver && !cursor && view.landings.includes(cell),
        hint: hint !== undefined && cell === view.landings[hint],
      });
      this.grid.label(element, cell, [
        card ? phrase("card", card.label) : phrase("empty"),
        upturned && phrase("faceUp"),
        mismatch && phrase("unmatched"),
        cursor && phrase("cursor"),
        cell === picked && phrase("chosen"),
      ]);
    });
    this.keys.forEach((key, move) => {
      key.ariaLabel = this.describe(move);
      mark(key, { hint: move === hint, last: mode === "replay" && move === moves.at(-1) });
    });
    if (mode !== "edit") this.grid.activate(view.cursor);
  }

  describe(move: number): string {
    if (move === ENTER) return "Enter";
    return (move >= CTRL ? "Ctrl + " : "") + phrase(DIRECTIONS[move % CTRL] ?? "up");
  }

  focus(): void {
    this.grid.element.focus({ preventScroll: true });
  }

  /** A click on the cursor is Enter, and a click on a cell one key away is that key. */
  private choose(cell: number): void {
    if (this.scene?.mode === "edit") {
      this.grid.activate(cell);
      this.player.pick(cell);
    } else if (this.scene?.view.landings.includes(cell)) {
      const { cursor, landings } = this.scene.view;
      this.player.play(cell === cursor ? ENTER : landings.indexOf(cell));
    }
  }

  /** macOS keeps Ctrl with an arrow for itself, so Shift and Command also jump. */
  private type({ key, ctrlKey, shiftKey, metaKey }: KeyboardEvent): boolean {
    if (this.scene?.mode === "edit" || !ARROWS.includes(key)) return false;
    this.player.play(ARROWS.indexOf(key) + (ctrlKey || shiftKey || metaKey ? CTRL : 0));
    return true;
  }
}
