// The controls that step through a list of moves.

import { enable, find, onPress } from "./dom.ts";

const BEAT_MILLISECONDS = 700;

export class Replay {
  private readonly root = find("div", "replay-controls");
  private readonly slider = find("input", "step");
  private readonly back = find("button", "back");
  private readonly forward = find("button", "forward");
  private readonly autoplay = find("button", "autoplay");
  private line: number[] = [];
  private timer?: number;

  constructor(private readonly onStep: () => void) {
    this.slider.oninput = () => this.stepByHand(0);
    onPress(this.back, () => this.stepByHand(-1));
    onPress(this.forward, () => this.stepByHand(1));
    onPress(this.autoplay, () => this.setPlaying(this.timer === undefined));
  }

  /** The moves up to the present step. */
  get moves(): number[] {
    return this.line.slice(0, this.slider.valueAsNumber);
  }

  get length(): number {
    return this.line.length;
  }

  open(line: number[]): void {
    this.line = line;
    this.slider.max = String(line.length);
    this.root.hidden = false;
    this.goTo(0);
  }

  close(): void {
    this.setPlaying(false);
    this.root.hidden = true;
  }

  private stepByHand(steps: number): void {
    this.setPlaying(false);
    this.goTo(this.slider.valueAsNumber + steps);
  }

  private goTo(step: number): void {
    this.slider.valueAsNumber = step;
    enable(this.back, step > 0);
    enable(this.forward, step < this.length);
    if (step >= this.length) this.setPlaying(false);
    this.onStep();
  }

  private setPlaying(isPlaying: boolean): void {
    clearInterval(this.timer);
    const beat = () => this.goTo((this.slider.valueAsNumber + 1) % (this.length + 1));
    this.timer = isPlaying ? window.setInterval(beat, BEAT_MILLISECONDS) : undefined;
    this.autoplay.ariaPressed = String(isPlaying);
    if (isPlaying) beat();
  }
}
