// Where code goes wrong, which a browser does not say. This is loaded only for code that is refused.

import { type Options, parse } from "acorn";

const LENIENT: Options = {
  ecmaVersion: "latest",
  locations: true,
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
};

interface Located extends SyntaxError {
  pos: number;
  loc: { line: number };
}

export function firstFault(
  text: string,
): { message: string; offset: number; line: number } | undefined {
  try {
    parse(text, LENIENT);
    return undefined;
  } catch (error) {
    const { message, pos, loc } = error as Located;
    return { message: message.replace(/ \(\d+:\d+\)$/, ""), offset: pos, line: loc.line };
  }
}

/** The line of the only loop of the top level, if it has just one. */
export function lineOfLoop(text: string): number | undefined {
  const loops = parse(text, LENIENT).body.filter(({ type }) => /^(For|While|DoWhile)/.test(type));
  return loops.length === 1 ? loops[0]?.loc?.start.line : undefined;
}
