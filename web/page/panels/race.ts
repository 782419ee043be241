// A lane for each method, filled in as its lap ends.

import { enable, find, make, onPress } from "../dom.ts";
import { askHere, attempt } from "../engine/ask.ts";
import type { Watch } from "../engine/pool.ts";
import type { Finish, Lane, News, Puzzle, Setup } from "../engine/protocol.ts";
import { askWorker } from "../engine/workers.ts";
import { Inquiry } from "../inquiry.ts";
import { remembering } from "../same.ts";
import { questionOf } from "../state/derived.ts";
import { type Part, present, type State } from "../state/state.ts";
import { isKey, say } from "../words/index.ts";

/** Sizes at which a plain method may finish, largest first. */
const SMALL_SIZES: Record<Puzzle, string[]> = {
  duel: ["9"],
  fridge: ["4 x 4", "3 x 3", "2 x 2"],
  lights: ["4 x 4", "3 x 3", "2 x 2"],
  pairs: ["4 x 4"],
};

interface Heat {
  lanes: Record<string, Lane>;
  finish?: Finish;
}

/** Where only one method can run, a smaller position shows how the others compare. */
interface Race {
  main: Heat;
  smaller?: Heat & { size: string };
}

export class RacePanel implements Part {
  private readonly button = find("button", "start-race");
  private readonly racing = new Inquiry<Race>(find("div", "race-activity"), () =>
    this.button.focus(),
  );
  private readonly show = remembering(show);

  constructor() {
    onPress(this.button, () => {
      const setup = questionOf(present());
      if (setup) this.racing.ask({ question: setup, work: (...how) => race(setup, ...how) });
    });
  }

  draw(state: State): void {
    enable(this.button, state.work.game !== undefined);
    this.show(this.racing.answerTo(questionOf(state)), this.racing.isWorking);
  }
}

async function race(setup: Setup, watch: Watch, show: (race: Race) => void): Promise<Race> {
  const main = await runHeat(setup, watch, (main) => show({ main }));
  for (const size of main.finish === "alone" ? SMALL_SIZES[setup.puzzle] : []) {
    // A target or switches may allow no other size.
    const input = attempt(() => askHere({ ...setup, input: "", size }, { verb: "deal", seed: 0 }));
    if (input instanceof Error) continue;
    const withHeat = (heat: Heat) => ({ main, smaller: { ...heat, size } });
    const heat = await runHeat({ ...setup, input }, watch, (heat) => show(withHeat(heat)));
    if (heat.finish !== "alone") return withHeat(heat);
  }
  return { main };
}

async function runHeat(setup: Setup, watch: Watch, show: (heat: Heat) => void): Promise<Heat> {
  let lanes: Heat["lanes"] = {};
  const hear = (news: News) => {
    watch.hear(news);
    if (!("lane" in news)) return;
    lanes = { ...lanes, [news.lane.method]: news.lane.state };
    show({ lanes });
  };
  const finish = await askWorker({ setup, verb: { verb: "race" } }, { ...watch, hear });
  return { lanes, finish };
}

function show(race: Race | undefined, isRunning: boolean): void {
  showHeat("", race?.main, isRunning);
  showHeat("smaller-", race?.smaller, isRunning);
  find("div", "smaller").hidden = !race?.smaller;
  say(find("h2", "smaller-title"), "race.smaller", race?.smaller?.size ?? "");
}

function showHeat(prefix: string, heat: Heat | undefined, isRunning: boolean): void {
  const hasEnded = (lane: Lane) => lane.is === "done" || lane.is === "refused";
  const lanes = Object.entries(heat?.lanes ?? {}).filter(([, lane]) => isRunning || hasEnded(lane));
  const times = lanes.flatMap(([, lane]) => (lane.is === "done" ? lane.seconds : []));
  const length = (seconds: number) => 1 + Math.log10(seconds / Math.min(...times));
  const rows = lanes.map(([method, lane]) =>
    row(method, lane, lane.is === "done" ? length(lane.seconds) / length(Math.max(...times)) : 0),
  );
  find("ol", `${prefix}lanes`).replaceChildren(...rows);
  const finish = find("p", `${prefix}race-finish`);
  if (heat?.finish) say(finish, `race.${heat.finish}`);
  else say(finish);
}

function row(method: string, lane: Lane, share: number): HTMLElement {
  const [about, result, bar] = [make("small"), make("span", { className: "result" }), make("i")];
  const key = `method.${method}`;
  if (isKey(key)) say(about, key);
  if (lane.is === "done") say(result, "race.done", lane.time, lane.steps);
  else say(result, `race.${lane.is}`);
  bar.style.setProperty("--share", String(share));
  const track =
    lane.is === "refused"
      ? make("p", { lang: "en" }, lane.reason)
      : make("div", { className: "track" }, bar);
  return make("li", { className: lane.is }, make("b", {}, method), about, result, track);
}
