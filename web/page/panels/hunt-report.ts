// The result of a hunt, as elements.

import { make } from "../dom.ts";
import type { Complaint } from "../hunt/complaint.ts";
import type { Failure, HuntReport } from "../hunt/protocol.ts";
import { type Phrase, retell, say } from "../words/index.ts";

const MOST_CHARACTERS_SHOWN = 300;

export type Result = HuntReport | Complaint;

export function failureOf(result?: Result): Failure | undefined {
  return (result && "failure" in result && result.failure) || undefined;
}

/** `load` puts a failure on the table, and is left out if it is there already. */
export function describe(
  result: Result,
  code: string,
  load?: (failure: Failure) => void,
): HTMLElement[] {
  if ("complaint" in result) {
    return [
      say(make("h2", { className: "bad" }), "hunt.untested"),
      say(make("p", { className: "complaint" }), ...result.complaint),
      ...(result.line ? [make("dl", {}, ...quote(code, result.line))] : []),
    ];
  }
  const { tried, failure, mistake } = result;
  if (!failure) {
    return [say(make("h2", { className: "good" }), "hunt.ok", tried), say(make("p"), "hunt.judge")];
  }
  const remark = () => make("p", { className: "mistake" });
  const parts = [
    say(make("h2", { className: "bad" }), `hunt.${failure.verdict}`),
    facts(failure, code),
    mistake && Object.assign(remark(), { textContent: retell(mistake) }),
    failure.doubt && make("p", { lang: "en" }, failure.doubt),
    !failure.repeatable && say(remark(), "hunt.unrepeated"),
    failure.verdict === "timeout" && say(make("p"), "hunt.device"),
    load
      ? say(make("button", { onclick: () => load(failure) }), "hunt.load")
      : say(make("p"), "hunt.loaded"),
  ];
  return parts.filter((part) => part instanceof HTMLElement);
}

function facts({ verdict, input, expected, got, cause, line }: Failure, code: string): HTMLElement {
  // One count in place of another needs no more words.
  const isPlain = verdict === "wrong" && /^\d+$/.test(got.trim());
  return make(
    "dl",
    {},
    ...fact(["hunt.input"], input),
    ...fact(["hunt.expected"], expected),
    ...(got ? fact(["hunt.got"], got) : []),
    ...(isPlain ? [] : fact(["hunt.why"], cause)),
    ...(line ? quote(code, line) : []),
  );
}

function quote(code: string, line: number): HTMLElement[] {
  return fact(["hunt.line", String(line)], code.split("\n")[line - 1] ?? "");
}

function fact(name: Phrase, value: string): HTMLElement[] {
  const text = value.trim().slice(0, MOST_CHARACTERS_SHOWN);
  return [say(make("dt"), ...name), make("dd", { lang: "en" }, text)];
}
