// Finding a counterexample to pasted code. The code comes only from its box, never from a link.

import { fill, find, make, onPress } from "../dom.ts";
import type { Failure, HuntReport } from "../engine/protocol.ts";
import { WRONG_SOLUTION } from "../hunt/example.ts";
import { hunt } from "../hunt/supervise.ts";
import { Inquiry } from "../inquiry.ts";
import { remembering } from "../same.ts";
import { type Part, present, type State, update } from "../state/state.ts";
import { open, PLAYING } from "../state/steps.ts";
import { type Key, retell, say } from "../words/index.ts";

const MOST_CHARACTERS_SHOWN = 300;

export class HuntPanel implements Part {
  private readonly source = find("textarea", "source");
  private readonly seconds = find("input", "call-seconds");
  private readonly example = find("button", "insert-example");
  private readonly button = find("button", "start-hunt");
  private readonly hunting = new Inquiry<HuntReport>(find("div", "hunt-activity"), () =>
    this.button.focus(),
  );
  private readonly show = remembering(show);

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
    fill(this.source, state.code);
    // The example must not replace anyone's work.
    this.example.hidden = state.code.trim() !== "";
    const report = this.hunting.answerTo(questionOf(state));
    const isOnTable = report?.failure?.input === state.work.game?.position.input;
    this.show(report, isOnTable, state.language);
  }

  private hunt(state: State): void {
    this.hunting.ask({
      question: questionOf(state),
      work: (watch) => hunt(state.code, state.callSeconds, watch),
      onAnswer: ({ failure }) => failure && putOnTable(failure),
    });
  }
}

function questionOf({ work, code, callSeconds }: State): unknown {
  return { puzzle: work.form.puzzle, code, callSeconds };
}

function putOnTable({ input }: Failure): void {
  update((state) => ({ ...open(state, { puzzle: "pairs", input }), mode: PLAYING }));
}

function show(report: HuntReport | undefined, isOnTable: boolean, _language: string): void {
  find("div", "hunt-report").replaceChildren(...(report ? describe(report, isOnTable) : []));
}

function describe(
  { tried, unrepeated, failure, mistake }: HuntReport,
  isOnTable: boolean,
): HTMLElement[] {
  if (!failure) {
    const doubt = unrepeated > 0 ? [say(make("p"), "hunt.unrepeated", unrepeated)] : [];
    return [say(make("h2", { className: "good" }), "hunt.ok", tried), ...doubt];
  }
  const onclick = () => {
    find("button", "start-hunt").focus();
    putOnTable(failure);
  };
  return [
    say(make("h2", { className: "bad" }), `hunt.${failure.verdict}`),
    facts(failure),
    ...(mistake ? [make("p", { className: "mistake" }, retell(mistake))] : []),
    isOnTable ? say(make("p"), "hunt.loaded") : say(make("button", { onclick }), "hunt.load"),
  ];
}

function facts({ verdict, input, expected, got, cause }: Failure): HTMLElement {
  const fact = (name: Key, value: string) => [
    say(make("dt"), name),
    make("dd", { lang: "en" }, value.trim().slice(0, MOST_CHARACTERS_SHOWN)),
  ];
  return make(
    "dl",
    {},
    ...fact("hunt.input", input),
    ...fact("hunt.expected", expected),
    ...fact("hunt.got", verdict === "wrong" ? got : cause),
  );
}
