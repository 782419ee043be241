// One position, the moves made on it, and what is known about its best play.

import type { Activity } from "./activity.ts";
import { askHere } from "./engine/ask.ts";
import type { Plan, Setup, View } from "./engine/protocol.ts";

export class Game {
  moves: number[] = [];
  /** The best play from the start, once a worker has found it. */
  best?: Plan;
  /** The latest plan from some later point. It stays good for as long as the player follows it. */
  private detour?: Plan;
  private search?: Promise<Plan | undefined>;

  constructor(
    readonly setup: Setup,
    private readonly solver: Activity,
  ) {}

  view(moves: number[] = this.moves): View {
    return askHere(this.setup, { verb: "view", moves });
  }

  async findBest(): Promise<Plan | undefined> {
    if (this.best) return this.best;
    this.search ??= this.solver.ask(this.setup, { verb: "plan", moves: [] });
    this.best = await this.search;
    this.search = undefined;
    return this.best;
  }

  /** The best way to finish from here, unless the search is cancelled or the player moves on. */
  async advise(): Promise<Plan | undefined> {
    const { moves } = this;
    const isFollowed = (plan?: Plan) =>
      plan?.status === "impossible" || (plan && moves.every((move, at) => plan.moves[at] === move));
    if (!(await this.findBest())) return undefined;
    let plan = [this.best, this.detour].find(isFollowed);
    if (!plan) plan = this.detour = await this.solver.ask(this.setup, { verb: "plan", moves });
    return moves === this.moves ? plan : undefined;
  }
}
