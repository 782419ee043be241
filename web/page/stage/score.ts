// The player's score beside the best possible. Only a proven best is ever called the best.

import type { Scene } from "../boards/board.ts";
import { find, write } from "../dom.ts";
import type { Plan, Puzzle, View } from "../engine/protocol.ts";
import { type Phrase, phrase, say } from "../words/index.ts";

export function drawScore(puzzle: Puzzle, { view, mode }: Scene<View>, best?: Plan): void {
  say(find("span", "score-name"), mode === "replay" ? "replayScore" : `${puzzle}.score`);
  const name = best?.status === "unproven" ? "unproven" : puzzle === "duel" ? "bestLead" : "fewest";
  say(find("span", "best-name"), name);
  write(find("output", "score"), view.score);
  write(find("output", "best"), bestScore(best));
  find("output", "best").dataset.status = best?.status ?? "";
}

export function verdict({ score }: View, best?: Plan): Phrase {
  if (best?.status !== "optimal") return ["finished", score];
  return score === best.score ? ["finishedBest", score] : ["finishedWorse", score, best.score];
}

function bestScore(best?: Plan): string {
  switch (best?.status) {
    case "optimal":
      return best.score;
    case "unproven":
      return `${best.lower}–${best.score}`;
    case "impossible":
      return phrase("impossible");
    default:
      return "?";
  }
}
