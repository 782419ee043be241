// Fridge handles and lights.

import { make, mark } from "../dom.ts";
import type { Setup, ToggleView } from "../engine/protocol.ts";
import { type Key, phrase } from "../words/index.ts";
import type { Board, Player, Scene } from "./board.ts";
import { Grid } from "./grid.ts";

/** The words for colours 0 and 1, where there are no others. */
const STATES = { dials: [], handles: ["open", "closed"], lamps: ["off", "on"] } as const;
type Look = keyof typeof STATES;

export function lookOf({ puzzle, colors }: Setup): Look {
  if (Number(colors ?? 2) !== 2) return "dials";
  return puzzle === "fridge" ? "handles" : "lamps";
}

export class ToggleBoard implements Board<ToggleView> {
  readonly element: HTMLElement;
  readonly picksAnEdit = 1;
  private readonly grid: Grid;
  private readonly switches: HTMLElement[];
  private readonly states: readonly Key[];
  private scene?: Scene<ToggleView>;
  private previewed?: number;

  constructor(
    start: ToggleView,
    look: Look,
    private readonly player: Player,
  ) {
    this.states = STATES[look];
    this.grid = new Grid(start.columns, start.colors.length, 1, (cell) => this.choose(cell));
    this.switches = Array.from({ length: start.switches ?? 0 }, (_, move) =>
      make("button", { onclick: () => player.play(move) }, String(move + 1)),
    );
    const controls = start.switches === null ? this.grid.cells : this.switches;
    controls.forEach((control, move) => {
      control.onpointerenter = (event) => event.pointerType === "mouse" && this.preview(move);
      control.onfocus = () => this.preview(move);
      control.onpointerleave = control.onblur = () => this.preview();
    });
    if (start.switches === null) this.grid.onActive = (cell) => this.preview(cell);
    this.grid.element.onblur = () => this.preview();
    const switches = make("div", { className: "switches" }, ...this.switches);
    this.element = make("div", { className: look }, this.grid.element, switches);
  }

  draw(scene: Scene<ToggleView>): void {
    this.scene = scene;
    const { view, moves, mode, hint } = scene;
    const hasTarget = view.targets.some((target, cell) => target > 0 && view.colors[cell] !== null);
    this.grid.cells.forEach((element, cell) => {
      const [color = null, target = 0] = [view.colors[cell], view.targets[cell]];
      element.dataset.color = String(color ?? "hole");
      element.textContent = this.states.length === 0 && color !== null ? String(color) : "";
      if (hasTarget && color !== null) {
        element.append(make("span", { className: "target" }, `→${target}`));
      }
      const facts =
        color === null
          ? [phrase("hole")]
          : [this.state(color), hasTarget && phrase("goal", this.state(target))];
      this.grid.label(element, cell, facts);
    });
    this.switches.forEach((button, move) => {
      button.ariaLabel = this.describe(move);
    });
    (view.switches === null ? this.grid.cells : this.switches).forEach((control, move) => {
      mark(control, { hint: move === hint, last: mode === "replay" && move === moves.at(-1) });
    });
    if (hint !== undefined && view.switches === null) this.grid.activate(hint);
    if (mode === "replay" && view.switches === null) this.grid.reveal(moves.at(-1) ?? 0);
    // The rules may have changed under the pointer.
    this.preview(this.previewed);
  }

  describe(move: number): string {
    return this.switches.length > 0 ? phrase("switch", move + 1) : this.grid.name(move);
  }

  focus(): void {
    this.grid.element.focus({ preventScroll: true });
  }

  private state(color: number): string {
    return phrase(this.states[color] ?? "color", color);
  }

  private choose(cell: number): void {
    this.grid.activate(cell);
    if (this.scene?.mode === "edit") this.player.pick(cell);
    else if (this.switches.length === 0 && this.canPlay(cell)) this.player.play(cell);
  }

  private canPlay(move: number): boolean {
    if (this.scene?.mode !== "play" || this.scene.view.isOver) return false;
    return this.switches.length > 0 || this.scene.view.colors[move] !== null;
  }

  /** Outlines the cells that a move would change. */
  private preview(move?: number): void {
    this.previewed = move;
    const games = move !== undefined && this.canPlay(move) ? [[], [move]] : [];
    const [before, after] = games.map((moves) => this.player.imagine(moves) as ToggleView);
    this.grid.cells.forEach((element, cell) => {
      mark(element, { reached: before?.colors[cell] !== after?.colors[cell] });
    });
  }
}
