// One line of work at a time, with its progress, a cancel button, and its error if it has one.

import { make, onPress } from "./dom.ts";
import { messageOf } from "./engine/ask.ts";
import type { News, Reply, Setup, Verb } from "./engine/protocol.ts";
import { askWorker, type Watch } from "./engine/workers.ts";
import { type Phrase, say } from "./words/index.ts";

export class Activity {
  private readonly bar = make("progress");
  private readonly note = make("span");
  private readonly button = say(make("button", { type: "button" }), "cancel");
  private readonly busy = make("div", { className: "busy", hidden: true });
  private readonly outcome = make("p", { role: "status" });
  private readonly error = make("pre", { className: "error", role: "alert", lang: "en" });
  private controller = new AbortController();
  private whenCancelled: Phrase = ["cancelled"];

  constructor(root: HTMLElement) {
    this.bar.dataset.label = "working";
    this.busy.append(this.bar, this.note, this.button);
    root.append(this.busy, this.outcome, this.error);
    onPress(this.button, () => {
      this.clear();
      say(this.outcome, ...this.whenCancelled);
    });
  }

  ask<const V extends Verb>(setup: Setup, verb: V): Promise<Reply<V> | undefined> {
    return this.run((watch) => askWorker({ setup, verb }, watch));
  }

  /** Replaces any earlier work. There is no result if this fails, is cancelled or is replaced. */
  async run<T>(work: (watch: Watch) => Promise<T>): Promise<T | undefined> {
    this.clear();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.whenCancelled = ["cancelled"];
    this.show(["working"]);
    this.busy.hidden = false;
    try {
      return await work({ signal, hear: (news) => this.hear(news) });
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return undefined;
    } finally {
      if (!signal.aborted) this.busy.hidden = true;
    }
  }

  fail(error: unknown): void {
    this.error.textContent = messageOf(error);
  }

  clear(): void {
    this.controller.abort();
    this.busy.hidden = true;
    this.error.textContent = "";
    say(this.outcome);
  }

  private hear(news: News): void {
    if ("share" in news) {
      this.show(["working"], news.share);
    } else if ("bounds" in news) {
      const { upper, lower } = news.bounds;
      this.show(["bounds", upper, lower]);
      this.whenCancelled = ["cancelledBounds", upper, lower];
    } else if ("stage" in news) {
      const { stage } = news;
      if (typeof stage === "string") this.show([`hunt.${stage}`]);
      else this.show(["hunt.searching", stage.searching.tried]);
    } else {
      this.show(["working"]);
    }
  }

  private show(note: Phrase, share?: number): void {
    say(this.note, ...note);
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }
}
