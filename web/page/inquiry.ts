// One question at a time for the engine. An answer can be had only by naming its question again,
// and naming another drops it, so nothing on the screen can outlast what it was about.

import { Activity, type Status } from "./activity.ts";
import { messageOf } from "./engine/host.ts";
import type { Watch } from "./engine/pool.ts";
import { isSame } from "./same.ts";
import { redraw } from "./state/state.ts";

export interface Task<Answer> {
  /** Plain data, which holds everything that the answer depends on. */
  question: unknown;
  /** `show` gives a part of the answer early. */
  work(watch: Watch, show: (part: Answer) => void): Promise<Answer>;
  onAnswer?(answer: Answer): void;
}

interface Attempt<Answer> {
  task: Task<Answer>;
  controller: AbortController;
  status: Status;
  answer?: Answer;
}

export class Inquiry<Answer> {
  private readonly activity: Activity;
  private attempt?: Attempt<Answer>;

  /** Progress goes into `root`. `takeFocus` is called if the focus was there when it goes away. */
  constructor(root: HTMLElement, takeFocus: () => void) {
    const press = () => (this.isWorking ? this.cancel() : this.resume());
    this.activity = new Activity(root, press, takeFocus);
  }

  get isWorking(): boolean {
    return this.attempt?.status.is === "working";
  }

  /** The answer to this question, if it was asked. Work on any other question ends. */
  answerTo(question: unknown): Answer | undefined {
    if (this.attempt && !isSame(this.attempt.task.question, question)) {
      this.attempt.controller.abort();
      this.attempt = undefined;
      this.activity.draw();
    }
    return this.attempt?.answer;
  }

  /** The same, but asks the question if it is new. */
  need(task: Task<Answer>): Answer | undefined {
    const answer = this.answerTo(task.question);
    if (!this.attempt) this.run(task);
    return answer;
  }

  /** Asks afresh. */
  ask(task: Task<Answer>): void {
    this.run(task);
    redraw();
  }

  /** Asks again, if the work failed or was cancelled. */
  resume(): void {
    if (this.attempt && !this.isWorking && this.attempt.status.is !== "done") {
      this.ask(this.attempt.task);
    }
  }

  private cancel(): void {
    if (this.attempt?.status.is !== "working") return;
    this.setStatus(this.attempt, { ...this.attempt.status, is: "cancelled" });
    this.attempt.controller.abort();
    redraw();
  }

  private async run(task: Task<Answer>): Promise<void> {
    this.attempt?.controller.abort();
    const controller = new AbortController();
    const { signal } = controller;
    const attempt: Attempt<Answer> = { task, controller, status: { is: "working" } };
    this.attempt = attempt;
    this.activity.draw(attempt.status);
    const hear: Watch["hear"] = (news) => this.setStatus(attempt, { is: "working", news });
    const show = (part: Answer) => {
      attempt.answer = part;
      redraw();
    };
    try {
      attempt.answer = await task.work({ signal, hear }, show);
      this.setStatus(attempt, { is: "done" });
      if (!signal.aborted) task.onAnswer?.(attempt.answer);
    } catch (error) {
      this.setStatus(attempt, { is: "failed", error: messageOf(error) });
    }
    if (!signal.aborted) redraw();
  }

  private setStatus(attempt: Attempt<Answer>, status: Status): void {
    if (attempt.controller.signal.aborted) return;
    attempt.status = status;
    this.activity.draw(status);
  }
}
