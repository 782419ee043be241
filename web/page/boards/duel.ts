// The first player's cards with the answers to them, above the player's own hand.

import { enable, make, mark, onPress } from "../dom.ts";
import type { DuelView } from "../engine/protocol.ts";
import { phrase, say } from "../words/index.ts";
import type { Board, Player, Scene } from "./board.ts";

interface Round {
  element: HTMLElement;
  shown: HTMLElement;
  answer: HTMLElement;
  points: HTMLElement;
}

export class DuelBoard implements Board<DuelView> {
  readonly element: HTMLElement;
  readonly picksAnEdit = 2;
  private readonly rounds: Round[];
  private readonly hand: HTMLElement[];
  private scene?: Scene<DuelView>;

  constructor(start: DuelView, player: Player) {
    this.rounds = start.shown.map((_, round) => {
      const shown = make("button", { className: "card shown" });
      onPress(shown, () => player.pick(round));
      const answer = make("span", { className: "card answer" });
      const points = make("span", { className: "points" });
      return { element: make("li", {}, shown, answer, points), shown, answer, points };
    });
    this.hand = start.hand.map((_, move) => {
      const card = make("button", { className: "card" });
      onPress(card, () =>
        this.scene?.mode === "edit" ? player.pick(start.shown.length + move) : player.play(move),
      );
      return card;
    });
    this.element = make(
      "div",
      { className: "duel" },
      say(make("h2"), "rounds"),
      make("ol", { className: "rounds" }, ...this.rounds.map((round) => round.element)),
      say(make("h2"), "hand"),
      make("div", { className: "hand", onkeydown: (event) => this.walk(event) }, ...this.hand),
    );
  }

  draw(scene: Scene<DuelView>): void {
    this.scene = scene;
    const { view, moves, mode, hint, picked } = scene;
    const digits = Math.max(...[...view.shown, ...view.hand].map((card) => card.length));
    this.element.style.setProperty("--digits", String(digits));
    const choosable = (card: HTMLElement, place: number) => {
      card.ariaPressed = mode === "edit" ? String(place === picked) : null;
      mark(card, { picked: place === picked });
    };
    this.rounds.forEach(({ element, shown, answer, points }, round) => {
      const [card = "", gain = ""] = [view.shown[round], view.points[round]];
      shown.textContent = card;
      shown.ariaLabel = phrase("round", round + 1, card);
      shown.tabIndex = mode === "edit" ? 0 : -1;
      enable(shown, mode === "edit");
      choosable(shown, round);
      answer.textContent = view.hand[moves[round] ?? -1] ?? "";
      points.textContent = points.dataset.points = gain;
      element.ariaCurrent = mode !== "edit" && round === moves.length ? "step" : null;
    });
    this.hand.forEach((card, move) => {
      card.textContent = view.hand[move] ?? "";
      card.ariaLabel = this.describe(move);
      enable(card, !moves.includes(move));
      choosable(card, view.shown.length + move);
      mark(card, { hint: move === hint });
    });
  }

  describe(move: number): string {
    return phrase("card", this.scene?.view.hand[move] ?? "");
  }

  focus(): void {
    const hinted = this.hand[this.scene?.hint ?? -1];
    (hinted ?? this.hand.find(isInHand))?.focus({ preventScroll: true });
  }

  private walk(event: KeyboardEvent): void {
    const at = this.hand.indexOf(event.target as HTMLElement);
    if (event.key === "ArrowLeft") this.hand.slice(0, at).findLast(isInHand)?.focus();
    if (event.key === "ArrowRight")
      this.hand
        .slice(at + 1)
        .find(isInHand)
        ?.focus();
  }
}

function isInHand(card: HTMLElement): boolean {
  return card.ariaDisabled !== "true";
}
