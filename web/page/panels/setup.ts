// The form that deals, reads and solves positions. The engine checks every field.

import { Activity } from "../activity.ts";
import { enable, find, onPress } from "../dom.ts";
import { offer } from "../download.ts";
import { askHere } from "../engine/ask.ts";
import { type Option, type Puzzle, RULES, type Setup } from "../engine/protocol.ts";
import { say } from "../words/index.ts";

/** A browser is slow to lay out more text than this. */
const MOST_CHARACTERS_SHOWN = 20_000;
const LIMITS = ["time-limit", "memory-limit"] as const;

export class SetupPanel {
  private readonly form = find("form", "setup-form");
  private readonly input = find("textarea", "input");
  private readonly activity = new Activity(find("div", "setup-activity"));
  private puzzle: Puzzle = "pairs";
  private index = 0;
  /** An input that is too long for the box stands here, while the box is empty. */
  private longInput = "";

  constructor(private readonly onLoad: (setup: Setup, isPlayable: boolean) => void) {
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.load(0);
    };
    this.form.onchange = ({ target }) => {
      if (target instanceof Element && target.closest("#dealing")) this.deal();
      else if (target !== this.input) this.load(0);
    };
    find("fieldset", "dealing").onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.deal();
    };
    onPress(find("button", "deal"), () => this.deal());
    onPress(find("button", "solve"), () => this.solve());
    onPress(find("button", "previous-case"), () => this.load(this.index - 1));
    onPress(find("button", "next-case"), () => this.load(this.index + 1));
  }

  /** Fills in the form, and returns whether the engine could read it. */
  open(setup: Setup): Promise<boolean> {
    this.puzzle = setup.puzzle;
    for (const rule of RULES) {
      const field = this.field(rule);
      if (field.type === "checkbox") field.checked = setup[rule] !== undefined;
      else field.value = setup[rule] ?? "";
    }
    if (setup.symbols || setup.switches) find("details", "more").open = true;
    this.input.wrap = setup.puzzle === "fridge" || setup.puzzle === "lights" ? "off" : "soft";
    this.setInput(setup.input);
    return this.load(0);
  }

  /** Shows one case as the whole input. */
  setInput(input: string): void {
    const isLong = input.length > MOST_CHARACTERS_SHOWN;
    [this.longInput, this.input.value] = isLong ? [input, ""] : ["", input.trimEnd()];
    this.field("size").value = "";
    find("div", "cases").hidden = find("div", "answers").hidden = true;
  }

  /** Shows the size of a playable position in the fields for dealing. */
  measure(setup: Setup): void {
    const view = askHere(setup, { verb: "view", moves: [] });
    const set = (name: string, value: number) => {
      this.field(name).valueAsNumber = value;
    };
    if (view.kind === "duel") {
      set("cards", view.hand.length);
      return;
    }
    set("columns", view.columns);
    set("rows", (view.kind === "pairs" ? view.cards : view.colors).length / view.columns);
    if (view.kind === "pairs") set("pairs", Math.max(1, view.cards.filter(Boolean).length / 2));
  }

  private async load(index: number): Promise<boolean> {
    find("div", "answers").hidden = true;
    const reading = await this.activity.ask(this.setup("size"), { verb: "read", index });
    if (!reading) return false;
    this.index = index;
    find("div", "cases").hidden = reading.count < 2;
    say(find("span", "case"), "case", index + 1, reading.count);
    enable(find("button", "previous-case"), index > 0);
    enable(find("button", "next-case"), index + 1 < reading.count);
    this.onLoad({ ...this.setup(), input: reading.input }, reading.isPlayable);
    return true;
  }

  private async deal(): Promise<void> {
    const sides = this.puzzle === "duel" ? ["cards"] : ["rows", "columns"];
    const size = sides.map((name) => this.field(name).value).join("x");
    const verb = { verb: "deal", seed: Math.floor(Math.random() * 2 ** 32) } as const;
    const input = await this.activity.ask({ ...this.setup("pairs"), input: "", size }, verb);
    if (input === undefined) return;
    this.setInput(input);
    await this.load(0);
  }

  private async solve(): Promise<void> {
    find("div", "answers").hidden = true;
    const output = await this.activity.ask(this.setup("size"), { verb: "solve" });
    if (output === undefined) return;
    const isCut = output.length > MOST_CHARACTERS_SHOWN;
    const end = isCut ? output.lastIndexOf("\n", MOST_CHARACTERS_SHOWN) + 1 : output.length;
    find("pre", "output").textContent = output.slice(0, end) + (isCut ? "…" : "");
    offer(find("a", "save-answers"), output, "text/plain");
    find("div", "answers").hidden = false;
  }

  /** The fields that are filled in, of those that this puzzle shows. */
  private setup(...others: Option[]): Setup {
    const setup: Setup = { puzzle: this.puzzle, input: this.input.value || this.longInput };
    for (const option of [...RULES, ...LIMITS, ...others]) {
      const field = this.field(option);
      const isSet = field.type === "checkbox" ? field.checked : field.value.trim() !== "";
      if (isSet && !field.closest("[data-for][hidden]")) setup[option] = field.value;
    }
    return setup;
  }

  private field(name: string): HTMLInputElement {
    return this.form.elements.namedItem(name) as HTMLInputElement;
  }
}
