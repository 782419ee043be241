// How one piece of work is going: its progress or its error, and a button to cancel or repeat it.

import { make, onPress, write } from "./dom.ts";
import type { News } from "./engine/protocol.ts";
import { type Phrase, say } from "./words/index.ts";

export type Status =
  { is: "working" | "cancelled"; news?: News } | { is: "failed"; error: string } | { is: "done" };

export class Activity {
  private readonly bar = make("progress");
  private readonly note = make("span");
  private readonly outcome = make("p", { role: "status" });
  private readonly error = make("pre", { className: "error", role: "alert", lang: "en" });
  // It is one button throughout, so that the keyboard's focus stays on it.
  private readonly button = make("button", { type: "button" });
  private readonly element = make("div", { className: "activity", hidden: true });

  constructor(
    root: HTMLElement,
    press: () => void,
    private readonly takeFocus: () => void,
  ) {
    this.bar.dataset.label = "working";
    const facts = make("div", {}, this.bar, this.note, this.outcome, this.error);
    this.element.append(facts, this.button);
    root.append(this.element);
    onPress(this.button, press);
  }

  draw(status: Status = { is: "done" }): void {
    const isWorking = status.is === "working";
    const news = "news" in status ? status.news : undefined;
    if (status.is === "done" && document.activeElement === this.button) this.takeFocus();
    this.element.hidden = status.is === "done";
    this.element.classList.toggle("busy", isWorking);
    this.bar.hidden = this.note.hidden = !isWorking;
    if (news && "share" in news) this.bar.value = news.share;
    else this.bar.removeAttribute("value");
    say(this.note, ...progress(news));
    say(this.outcome, ...(status.is === "cancelled" ? cancellation(news) : ([] as [])));
    write(this.error, status.is === "failed" ? status.error : "");
    say(this.button, isWorking ? "cancel" : "retry");
  }
}

function progress(news?: News): Phrase {
  if (news && "bounds" in news) return ["bounds", news.bounds.upper, news.bounds.lower];
  if (!news || !("stage" in news)) return ["working"];
  const { stage } = news;
  if (typeof stage !== "string") return ["hunt.searching", stage.searching.tried];
  return stage === "shrinking" || stage === "diagnosing" ? [`hunt.${stage}`] : ["working"];
}

function cancellation(news?: News): Phrase {
  if (news && "bounds" in news) return ["cancelledBounds", news.bounds.upper, news.bounds.lower];
  return ["cancelled"];
}
