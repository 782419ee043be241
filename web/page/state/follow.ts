// The step of following a link.

import type { Setup } from "../engine/protocol.ts";
import { example, type Link, readLink, writeLink } from "../link.ts";
import { canPlay, type Game, newGame } from "./game.ts";
import type { State } from "./state.ts";
import { type Change, open, PLAYING } from "./steps.ts";

/** The end of the sentence that a link stood in. */
const PUNCTUATION = /[.,;:!?)>]{1,4}$/;

/** The whole input of which a link holds one case. The browser keeps it beside the address. */
export interface Source {
  setup: Setup;
  index: number;
}

export function follow(state: State, fragment: string, source?: Source): Change {
  const meanings = [fragment, fragment.replace(PUNCTUATION, "")].flatMap(
    (text) => readLink(text) ?? [],
  );
  const link = meanings.find(opens) ?? meanings[0] ?? example();
  const start = newGame(link.setup);
  const whole = source && newGame(source.setup, source.index);
  const game = start && whole && isSamePosition(start, whole) ? whole : start;
  const fits = link.moves.length === 0 || !game || canPlay(game, link.moves);
  return {
    ...open(state, game?.setup ?? link.setup, game && { ...game, moves: fits ? link.moves : [] }),
    mode: PLAYING,
    // The browser has made an entry in its history already.
    chapter: state.chapter,
    tab: game ? state.tab : "setup",
    notice: meanings.length === 0 ? ["badLink"] : fits ? undefined : ["badMoves"],
  };
}

function opens({ setup, moves }: Link): boolean {
  const game = newGame(setup);
  return game !== undefined && (moves.length === 0 || canPlay(game, moves));
}

function isSamePosition(...games: [Game, Game]): boolean {
  const [one, other] = games.map((game) => writeLink({ setup: game.position, moves: [] }));
  return one === other;
}
