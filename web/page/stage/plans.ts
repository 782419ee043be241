// The best play from the start, and from where the player is.

import type { Plan, Setup } from "../engine/protocol.ts";
import { askWorker } from "../engine/workers.ts";
import { Inquiry, type Task } from "../inquiry.ts";
import { isSame } from "../same.ts";

/** A plan is best only among the games that begin with the moves that it was found after. */
interface Finding {
  setup: Setup;
  after: number[];
  plan: Plan;
}

export class Plans {
  private readonly fromStart: Inquiry<Finding>;
  private readonly detour: Inquiry<Finding>;
  private latest?: Finding;

  constructor(root: HTMLElement, takeFocus: () => void) {
    this.fromStart = new Inquiry(root, takeFocus);
    this.detour = new Inquiry(root, takeFocus);
  }

  /** `advice` is the best way to finish after these moves, if it is wanted and has been found. */
  find(
    setup: Setup | undefined,
    moves: number[],
    wantsAdvice: boolean,
  ): { best?: Plan; advice?: Plan } {
    const best = setup ? this.fromStart.need(search(setup, [])) : this.fromStart.answerTo(setup);
    const known = [best, this.latest].find((found) => found && holds(found, setup, moves));
    if (!setup || !best || !wantsAdvice || known) {
      this.detour.answerTo(undefined);
      return { best: best?.plan, advice: wantsAdvice ? known?.plan : undefined };
    }
    this.latest = this.detour.need(search(setup, moves));
    return { best: best.plan, advice: this.latest?.plan };
  }

  /** Takes up a search that was cancelled. */
  resume(): void {
    this.fromStart.resume();
    this.detour.resume();
  }
}

function search(setup: Setup, after: number[]): Task<Finding> {
  const job = { setup, verb: { verb: "plan", moves: after } } as const;
  return {
    question: job,
    work: async (watch) => ({ setup, after, plan: await askWorker(job, watch) }),
  };
}

/** Whether these moves pass through the point of a finding, and have followed its plan since. */
function holds({ setup, after, plan }: Finding, now: Setup | undefined, moves: number[]): boolean {
  const isFollowed = plan.status === "impossible" || startsWith(plan.moves, moves);
  return isSame(setup, now) && startsWith(moves, after) && isFollowed;
}

function startsWith(moves: number[], start: number[]): boolean {
  return start.every((move, at) => moves[at] === move);
}
