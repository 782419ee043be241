// Finding a counterexample to pasted code. The code comes only from its box, never from a link.

import { Activity } from "../activity.ts";
import { find, make, onPress } from "../dom.ts";
import type { Failure, HuntReport } from "../engine/protocol.ts";
import { WRONG_SOLUTION } from "../hunt/example.ts";
import { hunt } from "../hunt/supervise.ts";
import { type Key, retell, say } from "../words/index.ts";

const MOST_CHARACTERS_SHOWN = 300;

export class HuntPanel {
  private readonly source = find("textarea", "source");
  private readonly activity = new Activity(find("div", "hunt-activity"));
  private report?: HuntReport;

  constructor(private readonly onFailure: (input: string) => void) {
    find("form", "hunt-form").onsubmit = (event) => {
      event.preventDefault();
      this.hunt();
    };
    const example = find("button", "insert-example");
    // The example must not replace anyone's work.
    this.source.oninput = () => {
      example.hidden = this.source.value.trim() !== "";
    };
    onPress(example, () => {
      this.source.value = WRONG_SOLUTION;
      example.hidden = true;
      find("button", "start-hunt").focus();
    });
  }

  stop(): void {
    this.activity.clear();
  }

  draw(): void {
    find("div", "hunt-report").replaceChildren(...(this.report ? describe(this.report) : []));
  }

  private async hunt(): Promise<void> {
    this.report = undefined;
    this.draw();
    const [source, seconds] = [this.source.value, find("input", "call-seconds").valueAsNumber];
    this.report = await this.activity.run((watch) => hunt(source, seconds, watch));
    this.draw();
    if (this.report?.failure) this.onFailure(this.report.failure.input);
  }
}

function describe({ tried, unrepeated, failure, mistake }: HuntReport): HTMLElement[] {
  if (!failure) {
    const doubt = unrepeated > 0 ? [say(make("p"), "hunt.unrepeated", unrepeated)] : [];
    return [say(make("h2", { className: "good" }), "hunt.ok", tried), ...doubt];
  }
  return [
    say(make("h2", { className: "bad" }), `hunt.${failure.verdict}`),
    facts(failure),
    ...(mistake ? [make("p", { className: "mistake" }, retell(mistake))] : []),
    say(make("p"), "hunt.loaded"),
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
