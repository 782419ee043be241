// The worker's half of a hunt.
//
// The library's hunt waits for each call, and a page can interrupt a call only by ending its worker.
// Shared memory would avoid that, but needs headers that most static hosts do not send. So the page
// keeps a journal of calls, and a new worker starts the hunt again and answers from the journal
// until it has caught up. The hunt takes the same path because its seed is fixed, and because its
// clock moves only as each call ends, to the time in the journal.

import { post } from "../engine/host.ts";
import { hold } from "./host.ts";
import { Pasted, refusalOf } from "./pasted.ts";
import type { Call, Refusal, Suspect } from "./protocol.ts";

const realTime = performance.now.bind(performance);
const ABANDONED: Call = { end: "abandoned", text: "", milliseconds: 0, clock: 0 };

/** Runs a hunt, which is started again from the journal whenever the code must be loaded ahead. */
export async function huntWith<Report>(
  suspect: Suspect,
  hunt: () => Report,
): Promise<Report | Refusal> {
  const pasted = new Pasted(suspect.source);
  const caller = new Caller(pasted, suspect.journal);
  hold(caller);
  try {
    for (;;) {
      await pasted.loadAhead(realTime, (isLoading) => post({ news: { isLoading } }));
      caller.rewind();
      try {
        return hunt();
      } catch (error) {
        if (!caller.isAbandoned) throw error;
        if (pasted.refusal) return pasted.refusal;
      }
    }
  } catch (error) {
    const refusal = refusalOf(error, suspect.source);
    if (!refusal) throw error;
    return refusal;
  }
}

export class Caller {
  /** Whether a call could not be made, which ends the hunt with an error. */
  isAbandoned = false;
  private replayed = 0;
  private clock = 0;
  /** The real time at which the hunt's clock stood at zero. */
  private origin?: number;
  private isCalling = false;

  constructor(
    private readonly pasted: Pasted,
    private readonly journal: Call[],
  ) {
    performance.now = () => (this.isCalling ? realTime() : this.clock);
  }

  get isReplaying(): boolean {
    return this.replayed < this.journal.length;
  }

  rewind(): void {
    this.isAbandoned = false;
    this.replayed = 0;
    this.clock = 0;
  }

  call(input: string, limit: number): Call {
    const call = this.journal[this.replayed] ?? this.callAnew(input, limit);
    this.isAbandoned ||= call.end === "abandoned";
    if (this.isAbandoned) return ABANDONED;
    this.journal[this.replayed++] = call;
    this.clock = call.clock;
    return call;
  }

  private callAnew(input: string, limit: number): Call {
    if (!this.pasted.isReady) return ABANDONED;
    const started = realTime();
    this.origin ??= started - this.clock;
    const begun = started - this.origin;
    const stopped: Call = { end: "stopped", text: "", milliseconds: limit, clock: begun + limit };
    post({ news: { calling: stopped } });
    this.isCalling = true;
    const ending = this.pasted.call(input);
    this.isCalling = false;
    const milliseconds = realTime() - started;
    const call = milliseconds > limit ? stopped : { ...ending, milliseconds };
    const called = { ...call, clock: begun + milliseconds };
    post({ news: { called } });
    return called;
  }
}
