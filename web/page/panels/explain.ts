// The library's picture of the answer, drawn while its tab is open.

import { Activity } from "../activity.ts";
import { find } from "../dom.ts";
import { offer } from "../download.ts";
import type { Setup } from "../engine/protocol.ts";

export class ExplainPanel {
  private readonly panel = find("div", "explain-panel");
  private readonly result = find("div", "explanation");
  private readonly working = find("input", "working");
  private readonly activity = new Activity(find("div", "explain-activity"));
  private setup?: Setup;
  private isStale = true;

  constructor() {
    this.working.onchange = () => this.reset(this.setup);
  }

  reset(setup?: Setup): void {
    this.setup = setup;
    this.activity.clear();
    this.isStale = this.result.hidden = true;
    this.refresh();
  }

  async refresh(): Promise<void> {
    if (!this.setup || this.panel.hidden || !this.isStale) return;
    this.isStale = false;
    const [working, width] = [this.working.checked, this.panel.clientWidth];
    const picture = await this.activity.ask(this.setup, { verb: "explain", working, width });
    this.isStale = !picture;
    if (!picture) return;
    // As an image, the picture can run no script and keeps its styles to itself.
    const image = find("img", "picture");
    image.src = offer(find("a", "save-picture"), picture.svg, "image/svg+xml");
    image.alt = picture.text.split("\n", 1).join();
    find("pre", "picture-text").textContent = picture.text;
    this.result.hidden = false;
  }
}
