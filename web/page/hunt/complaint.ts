// What to tell the author of code that cannot be called.

import type { Phrase } from "../words/index.ts";
import type { Refusal } from "./protocol.ts";

export interface Complaint {
  complaint: Phrase;
  line?: number;
}

const OTHER_LANGUAGES: [name: string, file: string, sign: RegExp][] = [
  ["C++", "solution.cpp", /^\s*#include\s*[<"]/m],
  ["Java", "Solution.java", /^\s*(import java\.|public\s+(static|class|int|long)\b)/m],
  ["Python", "solution.py", /^\s*def \w+\(.*:/m],
];

export async function complain(
  { reason, detail, line }: Refusal,
  source: string,
): Promise<Complaint> {
  // Without a network there is no parser, and so no line.
  const parser = () => import("./syntax.ts");
  const ignore = () => undefined;
  if (reason === "fenced") {
    return {
      complaint: ["hunt.fenced"],
      line: source.split("\n").findIndex((text) => text.trim()) + 1,
    };
  }
  if (reason === "endless") {
    const line = await parser()
      .then(({ lineOfLoop }) => lineOfLoop(source))
      .catch(ignore);
    return { complaint: ["hunt.endless"], line };
  }
  if (reason !== "syntax") return { complaint: [`hunt.${reason}`, detail], line };
  const [language, file = ""] = OTHER_LANGUAGES.find(([, , sign]) => sign.test(source)) ?? [];
  if (language) return { complaint: ["hunt.foreign", language, `parlor hunt pairs ${file}`] };
  const fault = await parser()
    .then(({ firstFault }) => firstFault(detail))
    .catch(ignore);
  if (!fault) return { complaint: ["hunt.unparsed"] };
  const [character] = detail.slice(fault.offset, fault.offset + 2);
  if (!character)
    return { complaint: ["hunt.unclosed"], line: source.trimEnd().split("\n").length };
  const narrow = character.normalize("NFKC");
  const isWide = narrow !== character && /^[!-~]$/.test(narrow);
  const complaint: Phrase = isWide
    ? ["hunt.wide", character, narrow]
    : ["hunt.syntax", fault.message];
  return { complaint, line: fault.line };
}
