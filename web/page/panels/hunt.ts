// Finding a counterexample to pasted code. The code comes only from its box, never from a link.

import { fill, find, onPress } from "../dom.ts";
import { complain } from "../hunt/complaint.ts";
import { WRONG_SOLUTION } from "../hunt/example.ts";
import type { Failure } from "../hunt/protocol.ts";
import { hunt, hunters } from "../hunt/supervise.ts";
import { Inquiry } from "../inquiry.ts";
import { remembering } from "../same.ts";
import { type Part, present, type State, update } from "../state/state.ts";
import { open, PLAYING } from "../state/steps.ts";
import { describe, failureOf, type Result } from "./hunt-report.ts";

export class HuntPanel implements Part {
  private readonly source = find("textarea", "source");
  private readonly seconds = find("input", "call-seconds");
  private readonly example = find("button", "insert-example");
  private readonly button = find("button", "start-hunt");
  private readonly hunting = new Inquiry<Result>(find("div", "hunt-activity"), () =>
    this.button.focus(),
  );
  private readonly show = remembering(show);
  private readonly warm = remembering(() => hunters.warm());

  constructor() {
    const form = find("form", "hunt-form");
    const notice = () =>
      update({ code: this.source.value, callSeconds: this.seconds.valueAsNumber });
    // The browser may have filled the fields, from before a reload.
    notice();
    form.oninput = notice;
    form.onsubmit = (event) => {
      event.preventDefault();
      this.hunt(present());
    };
    onPress(this.example, () => {
      update({ code: WRONG_SOLUTION });
      this.button.focus();
    });
  }

  draw(state: State): void {
    if (state.tab === "hunt") this.warm();
    fill(this.source, state.code);
    // The example must not replace anyone's work.
    this.example.hidden = state.code.trim() !== "";
    const result = this.hunting.answerTo(questionOf(state));
    const isOnTable = failureOf(result)?.input === state.work.game?.position.input;
    this.show(result, state.code, isOnTable, state.language);
  }

  private hunt(state: State): void {
    this.hunting.ask({
      question: questionOf(state),
      async work(watch) {
        const report = await hunt(state.code, state.callSeconds, watch);
        return "reason" in report ? complain(report, state.code) : report;
      },
      onAnswer(result) {
        const failure = failureOf(result);
        if (failure) putOnTable(failure);
      },
    });
  }
}

function questionOf({ work, code, callSeconds }: State): unknown {
  return { puzzle: work.form.puzzle, code, callSeconds };
}

function putOnTable({ input }: Failure): void {
  update((state) => ({ ...open(state, { puzzle: "pairs", input }), mode: PLAYING }));
}

function show(
  result: Result | undefined,
  code: string,
  isOnTable: boolean,
  _language: string,
): void {
  const load = (failure: Failure) => {
    find("button", "start-hunt").focus();
    putOnTable(failure);
  };
  const parts = result ? describe(result, code, isOnTable ? undefined : load) : [];
  find("div", "hunt-report").replaceChildren(...parts);
}
