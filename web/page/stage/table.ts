// Holds the board of whichever puzzle is being played.

import type { Board, Player, Scene } from "../boards/board.ts";
import { DuelBoard } from "../boards/duel.ts";
import { PairsBoard } from "../boards/pairs.ts";
import { lookOf, ToggleBoard } from "../boards/toggle.ts";
import { find } from "../dom.ts";
import type { Setup, View } from "../engine/protocol.ts";
import { isSame } from "../same.ts";

export class Table {
  board?: Board;
  private readonly root = find("div", "board");
  private layout: unknown;
  private drawn?: { scene?: Scene<View>; language: string };

  constructor(private readonly player: Player) {}

  draw(position: Setup | undefined, scene: Scene<View> | undefined, language: string): void {
    // A board lasts for as long as its layout, and so does the keyboard's place on it.
    const layout = position && scene && layoutOf(position, scene.view);
    const isNew = !isSame(layout, this.layout);
    if (!isNew && isSame(this.drawn, { scene, language })) return;
    const hadFocus = this.root.contains(document.activeElement);
    if (isNew) {
      this.board = position && scene && this.makeBoard(position, scene.view);
      this.root.replaceChildren(...(this.board ? [this.board.element] : []));
    }
    if (scene) this.board?.draw(scene);
    if (isNew && hadFocus) this.board?.focus();
    if (scene?.hint !== undefined && this.drawn?.scene?.hint === undefined) this.showHint();
    this.layout = layout;
    this.drawn = { scene, language };
  }

  private showHint(): void {
    if (this.board instanceof DuelBoard) this.board.focus();
    this.root.querySelector("[data-hint]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private makeBoard(position: Setup, view: View): Board {
    if (view.kind === "duel") return new DuelBoard(view, this.player);
    if (view.kind === "pairs") return new PairsBoard(view, this.player);
    return new ToggleBoard(view, lookOf(position), this.player);
  }
}

function layoutOf(position: Setup, view: View): unknown {
  if (view.kind === "duel") return [view.kind, view.hand.length];
  if (view.kind === "pairs") return [view.kind, view.columns, view.cards.length];
  return [lookOf(position), view.columns, view.colors.length, view.switches];
}
