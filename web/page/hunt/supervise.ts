// The page's half of a hunt: it keeps the journal and the time limit. See `caller.ts`.

import type { Call, HuntReport, News } from "../engine/protocol.ts";
import { askWorker, type Watch } from "../engine/workers.ts";

const MOST_CASES = 5000;

/** Hunts a `solution` for pairs, giving each call so many seconds. */
export async function hunt(source: string, seconds: number, watch: Watch): Promise<HuntReport> {
  const journal: Call[] = [];
  const job = {
    setup: { puzzle: "pairs", input: "" },
    verb: { verb: "hunt", seconds, cases: MOST_CASES },
    suspect: { source, journal },
  } as const;
  for (;;) {
    const overrun = new AbortController();
    let timer: number | undefined;
    const hear = (news: News) => {
      if ("calling" in news) {
        timer = window.setTimeout(() => overrun.abort(news.calling), news.calling.milliseconds);
      } else if ("called" in news) {
        clearTimeout(timer);
        journal.push(news.called);
      } else {
        watch.hear(news);
      }
    };
    try {
      return await askWorker(job, {
        signal: AbortSignal.any([watch.signal, overrun.signal]),
        hear,
      });
    } catch (error) {
      if (!overrun.signal.aborted) throw error;
      journal.push(overrun.signal.reason);
    } finally {
      clearTimeout(timer);
    }
  }
}
