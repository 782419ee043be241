// The worker's half of a hunt.
//
// The library's hunt waits for each call, and a page can interrupt a call only by ending its worker.
// Shared memory would avoid that, but needs headers that most static hosts do not send. So the page
// keeps a journal of calls, and a new worker starts the hunt again and answers from the journal
// until it has caught up. The hunt takes the same path because its seed is fixed, and because its
// clock moves only as each call ends, to the time in the journal.

import type { Call, News, Suspect } from "../engine/protocol.ts";
import { compile, type Ending } from "./solution.ts";

export class Caller {
  private readonly realTime = performance.now.bind(performance);
  private readonly solution: (input: string) => Ending;
  private readonly journal: Call[];
  private replayed = 0;
  private clock = 0;
  /** The real time at which the hunt's clock stood at zero. */
  private origin?: number;
  private isCalling = false;

  constructor(
    { source, journal }: Suspect,
    private readonly tell: (news: News) => void,
  ) {
    this.solution = compile(source);
    this.journal = journal;
    performance.now = () => (this.isCalling ? this.realTime() : this.clock);
  }

  get isReplaying(): boolean {
    return this.replayed < this.journal.length;
  }

  call(input: string, limit: number): Call {
    const call = this.journal[this.replayed++] ?? this.callAnew(input, limit);
    this.clock = call.clock;
    return call;
  }

  private callAnew(input: string, limit: number): Call {
    const started = this.realTime();
    this.origin ??= started - this.clock;
    const begun = started - this.origin;
    const stopped: Call = { end: "stopped", text: "", milliseconds: limit, clock: begun + limit };
    this.tell({ calling: stopped });
    this.isCalling = true;
    const ending = this.solution(input);
    this.isCalling = false;
    const milliseconds = this.realTime() - started;
    const call = milliseconds > limit ? stopped : { ...ending, milliseconds };
    const called = { ...call, clock: begun + milliseconds };
    this.tell({ called });
    return called;
  }
}
