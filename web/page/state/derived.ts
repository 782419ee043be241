// What follows from the state at once, for more than one part of the page.

import { askHere, attempt } from "../engine/ask.ts";
import type { Limits, Setup } from "../engine/protocol.ts";
import { example } from "../link.ts";
import { remembering } from "../same.ts";
import type { State, Tab } from "./state.ts";

// A refusal names its field as the reader sees it, so it depends on the language.
const refusalOf = (setup: Setup, _language: string) => {
  const reading = attempt(() => askHere(setup, { verb: "read", index: 0 }));
  return reading instanceof Error ? reading.message : undefined;
};
const refusalOfForm = remembering(refusalOf);
const refusalOfLimits = remembering(refusalOf);

/** Why the table does not show what the form says. */
export function formRefusal({ work, language }: State): string | undefined {
  return work.form === work.game?.setup ? undefined : refusalOfForm(work.form, language);
}

export function limitsRefusal({ limits, language }: State): string | undefined {
  return refusalOfLimits({ ...example().setup, ...limits }, language);
}

/** While the typed limits are refused, the usual ones hold. */
export function limitsOf(state: State): Limits {
  return limitsRefusal(state) ? {} : state.limits;
}

/** The position on the table, with the limits of a search. */
export function questionOf(state: State): Setup | undefined {
  const { game } = state.work;
  return game && { ...game.position, ...limitsOf(state) };
}

export function tabOf({ tab, work }: State): Tab {
  return tab === "hunt" && work.form.puzzle !== "pairs" ? "setup" : tab;
}
