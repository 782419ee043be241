// The controls that step through the best game.

import { enable, find, onPress } from "../dom.ts";
import { remembering } from "../same.ts";
import { type Mode, update } from "../state/state.ts";

const BEAT_MILLISECONDS = 700;

export class Replay {
  private readonly root = find("div", "replay-controls");
  private readonly slider = find("input", "step");
  private readonly back = find("button", "back");
  private readonly forward = find("button", "forward");
  private readonly autoplay = find("button", "autoplay");
  private timer?: number;

  /** Sets the next beat going, once for each step that the replay runs through. */
  private readonly schedule = remembering((step?: number) => {
    clearTimeout(this.timer);
    if (step !== undefined) this.timer = window.setTimeout(() => this.beat(), BEAT_MILLISECONDS);
  });

  constructor() {
    this.slider.oninput = () => this.stepBy(0);
    onPress(this.back, () => this.stepBy(-1));
    onPress(this.forward, () => this.stepBy(1));
    onPress(this.autoplay, () =>
      this.autoplay.ariaPressed === "true" ? this.stepBy(0) : this.beat(),
    );
  }

  draw(mode: Mode, length?: number): void {
    const isShown = mode.is === "replay" && length !== undefined;
    this.root.hidden = !isShown;
    this.schedule(isShown && mode.isRunning ? mode.step : undefined);
    if (!isShown) return;
    this.slider.max = String(length);
    this.slider.valueAsNumber = mode.step;
    enable(this.back, mode.step > 0);
    enable(this.forward, mode.step < length);
    this.autoplay.ariaPressed = String(Boolean(mode.isRunning));
  }

  private stepBy(steps: number): void {
    update({ mode: { is: "replay", step: this.slider.valueAsNumber + steps } });
  }

  private beat(): void {
    const length = Number(this.slider.max);
    const step = (this.slider.valueAsNumber + 1) % (length + 1);
    update({ mode: { is: "replay", step, isRunning: step < length } });
  }
}
