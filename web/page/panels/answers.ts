// Solve all: the judge's output for every case of the input.

import { find, onPress } from "../dom.ts";
import { offer } from "../download.ts";
import type { Setup } from "../engine/protocol.ts";
import { askWorker } from "../engine/workers.ts";
import { Inquiry } from "../inquiry.ts";
import { remembering } from "../same.ts";
import { formRefusal, limitsOf } from "../state/derived.ts";
import { type Part, present, type State } from "../state/state.ts";
import { say } from "../words/index.ts";
import { MOST_CHARACTERS_SHOWN, pointToRefusal } from "./fields.ts";

export class Answers implements Part {
  private readonly button = find("button", "solve");
  private readonly solving = new Inquiry<string>(find("div", "solve-activity"), () =>
    this.button.focus(),
  );
  private readonly print = remembering(print);

  constructor() {
    onPress(this.button, () => {
      if (formRefusal(present())) return pointToRefusal();
      const setup = wholeInput(present());
      this.solving.ask({
        question: setup,
        work: (watch) => askWorker({ setup, verb: { verb: "solve" } }, watch),
      });
    });
  }

  draw(state: State): void {
    const output = this.solving.answerTo(wholeInput(state));
    const { form, game } = state.work;
    find("div", "answers").hidden = output === undefined;
    this.print(output ?? "");
    if (!game) return;
    const { count, sizes } = game.reading;
    const key = form.puzzle === "duel" ? "readHands" : "readBoards";
    say(find("p", "read"), key, count, sizes.join(", "));
  }
}

function wholeInput(state: State): Setup {
  return { ...state.work.form, ...limitsOf(state) };
}

function print(output: string): void {
  const isCut = output.length > MOST_CHARACTERS_SHOWN;
  const end = isCut ? output.lastIndexOf("\n", MOST_CHARACTERS_SHOWN) + 1 : output.length;
  find("pre", "output").textContent = output.slice(0, end) + (isCut ? "…" : "");
  offer(find("a", "save-answers"), output, "text/plain");
}
