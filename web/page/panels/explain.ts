// The library's picture of the answer, drawn while its tab is open.

import { find, write } from "../dom.ts";
import { offer } from "../download.ts";
import type { Explanation } from "../engine/protocol.ts";
import { askWorker } from "../engine/workers.ts";
import { Inquiry } from "../inquiry.ts";
import { remembering } from "../same.ts";
import { questionOf, tabOf } from "../state/derived.ts";
import { type Part, type State, update } from "../state/state.ts";

export class ExplainPanel implements Part {
  private readonly panel = find("div", "explain-panel");
  private readonly working = find("input", "working");
  private readonly drawing = new Inquiry<Explanation>(find("div", "explain-activity"), () =>
    this.working.focus(),
  );
  private readonly show = remembering(show);

  constructor() {
    this.working.onchange = () => update({ showsWorking: this.working.checked });
  }

  draw(state: State): void {
    const { showsWorking: working, language } = state;
    const setup = questionOf(state);
    const question = { setup, working, language };
    if (setup && tabOf(state) === "explain") {
      const verb = () => ({ verb: "explain", working, width: this.panel.clientWidth }) as const;
      this.drawing.need({ question, work: (watch) => askWorker({ setup, verb: verb() }, watch) });
    }
    this.working.checked = working;
    this.show(this.drawing.answerTo(question));
  }
}

function show(explanation?: Explanation): void {
  find("div", "explanation").hidden = !explanation;
  if (!explanation) return;
  const { svg, text, omission } = explanation;
  // As an image, the picture can run no script and keeps its styles to itself.
  const image = find("img", "picture");
  image.src = offer(find("a", "save-picture"), svg, "image/svg+xml");
  image.alt = text.split("\n", 1).join();
  write(find("pre", "picture-text"), text);
  find("p", "omission").hidden = !omission;
  write(find("span", "omission-reason"), omission ?? "");
}
