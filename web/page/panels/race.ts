// A lane for each method, filled in as its lap ends.

import { Activity } from "../activity.ts";
import { find, make, onPress } from "../dom.ts";
import type { Lane, News, Setup } from "../engine/protocol.ts";
import { askWorker } from "../engine/workers.ts";
import { isKey, say } from "../words/index.ts";

export class RacePanel {
  private readonly finish = find("p", "race-finish");
  private readonly activity = new Activity(find("div", "race-activity"));
  private lanes = new Map<string, Lane>();
  private setup?: Setup;

  constructor() {
    onPress(find("button", "start-race"), () => this.race());
  }

  reset(setup?: Setup): void {
    this.setup = setup;
    this.activity.clear();
    this.lanes = new Map();
    say(this.finish);
    this.draw();
  }

  private async race(): Promise<void> {
    this.reset(this.setup);
    const { setup, lanes } = this;
    if (!setup) return;
    const finish = await this.activity.run((watch) => {
      const hear = (news: News) => {
        watch.hear(news);
        if (!("lane" in news)) return;
        lanes.set(news.lane.method, news.lane.state);
        this.draw();
      };
      return askWorker({ setup, verb: { verb: "race" } }, { ...watch, hear });
    });
    if (finish) say(this.finish, `race.${finish}`);
    for (const [method, { is }] of lanes) {
      if (is === "waiting" || is === "running") lanes.delete(method);
    }
    this.draw();
  }

  private draw(): void {
    const times = [...this.lanes.values()].flatMap((lane) =>
      "seconds" in lane ? lane.seconds : [],
    );
    const length = (seconds: number) => 1 + Math.log10(seconds / Math.min(...times));
    const rows = [...this.lanes].map(([method, lane]) =>
      row(method, lane, lane.is === "done" ? length(lane.seconds) / length(Math.max(...times)) : 0),
    );
    find("ol", "lanes").replaceChildren(...rows);
  }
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
