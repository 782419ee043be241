// Deals a random position under the form's rules.

import { find, onPress } from "../dom.ts";
import type { View } from "../engine/protocol.ts";
import { askWorker } from "../engine/workers.ts";
import { Inquiry } from "../inquiry.ts";
import { type Game, viewOf } from "../state/game.ts";
import { type Part, present, type State, update } from "../state/state.ts";
import { open, PLAYING } from "../state/steps.ts";
import { field, valueIn } from "./fields.ts";

const SEEDS = 2 ** 32;

export class Dealer implements Part {
  private readonly button = find("button", "deal");
  private readonly dealing = new Inquiry<string>(find("div", "deal-activity"), () =>
    this.button.focus(),
  );
  private measured?: Game["reading"];

  constructor(focusBoard: () => void) {
    const fields = find("fieldset", "dealing");
    fields.onchange = () => this.deal();
    fields.onkeydown = (event) => {
      if (event.key !== "Enter" || event.target === this.button) return;
      event.preventDefault();
      this.deal();
    };
    onPress(this.button, () => {
      update({ mode: PLAYING });
      focusBoard();
      this.deal();
    });
  }

  draw({ work: { form, game } }: State): void {
    this.dealing.answerTo(form);
    if (!game?.reading.isPlayable || game.reading === this.measured) return;
    this.measured = game.reading;
    for (const [name, value] of Object.entries(measure(viewOf(game.position, [])))) {
      field(name).valueAsNumber = value;
    }
  }

  private deal(): void {
    const { form } = present().work;
    const sides = form.puzzle === "duel" ? ["cards"] : ["rows", "columns"];
    const size = sides.map((name) => field(name).value).join("x");
    const pairs = form.puzzle === "pairs" ? valueIn(field("pairs")) : undefined;
    const verb = { verb: "deal", seed: Math.floor(Math.random() * SEEDS) } as const;
    this.dealing.ask({
      question: form,
      work: (watch) => askWorker({ setup: { ...form, input: "", size, pairs }, verb }, watch),
      onAnswer: (input) => update((state) => open(state, { ...form, size: undefined, input })),
    });
  }
}

/** The size of a position, by the names of the fields for dealing. */
function measure(view: View): Record<string, number> {
  if (view.kind === "duel") return { cards: view.hand.length };
  const { columns } = view;
  if (view.kind === "toggle") return { columns, rows: view.colors.length / columns };
  const pairs = Math.max(1, view.cards.filter(Boolean).length / 2);
  return { columns, rows: view.cards.length / columns, pairs };
}
