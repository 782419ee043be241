// The page's half of a hunt: it keeps the journal and the time limit. See `caller.ts`.

import { Pool, type Watch } from "../engine/pool.ts";
import type { News } from "../engine/protocol.ts";
import { phrase } from "../words/index.ts";
import type { HuntReport, Refusal, Suspect } from "./protocol.ts";

/** The first load also compiles the code several times, so a short limit for calls will not do. */
const LEAST_LOADING_SECONDS = 5;
const ENDLESS: Refusal = { reason: "endless", detail: "" };

export const hunters = new Pool<Suspect>(
  { module: "later/hunter.wasm", script: "later/hunter.js" },
  false,
);

/** Hunts a `solution` for pairs, giving each call so many seconds. */
export async function hunt(
  source: string,
  seconds: number,
  watch: Watch,
): Promise<HuntReport | Refusal> {
  const suspect: Suspect = { source, journal: [], seconds, secondsLabel: phrase("hunt.seconds") };
  const { journal } = suspect;
  const loadingLimit = Math.max(seconds, LEAST_LOADING_SECONDS) * 1000;
  for (;;) {
    const overrun = new AbortController();
    let timer: number | undefined;
    const hear = (news: News) => {
      if ("calling" in news) {
        timer = window.setTimeout(() => overrun.abort(news.calling), news.calling.milliseconds);
      } else if ("called" in news) {
        clearTimeout(timer);
        journal.push(news.called);
      } else if ("isLoading" in news) {
        clearTimeout(timer);
        if (news.isLoading) timer = window.setTimeout(() => overrun.abort(ENDLESS), loadingLimit);
      } else {
        watch.hear(news);
      }
    };
    try {
      return await hunters.run(suspect, {
        signal: AbortSignal.any([watch.signal, overrun.signal]),
        hear,
      });
    } catch (error) {
      if (!overrun.signal.aborted) throw error;
      if (overrun.signal.reason === ENDLESS) return ENDLESS;
      journal.push(overrun.signal.reason);
    } finally {
      clearTimeout(timer);
    }
  }
}
