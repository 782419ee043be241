// The input, the rules and the limits. The engine checks every field.

import { enable, find, onPress, write } from "../dom.ts";
import { LIMITS, type Option, RULES } from "../engine/protocol.ts";
import { formRefusal, limitsRefusal } from "../state/derived.ts";
import { type Part, present, type State, update } from "../state/state.ts";
import { PLAYING, turnCase, type } from "../state/steps.ts";
import { phrase, say } from "../words/index.ts";
import { field, MOST_CHARACTERS_SHOWN, pointToRefusal, show, valueIn } from "./fields.ts";

const OPTIONS: Option[] = [...new Set(Object.values(RULES).flat()), "size"];
/** Those under More options. */
const RARE: Option[] = ["size", "symbols", "switches"];

export class SetupForm implements Part {
  private readonly form = find("form", "setup-form");
  private readonly input = find("textarea", "input");
  /** The input that the box stands for. A long one that was not pasted there leaves it empty. */
  private shownInput = "";
  private neededMore = false;

  constructor(focusBoard: () => void) {
    this.form.oninput = (event) => this.notice(event);
    this.form.onchange = () => update({ run: undefined });
    this.form.onsubmit = (event) => {
      event.preventDefault();
      if (formRefusal(present())) return pointToRefusal();
      update({ mode: PLAYING });
      focusBoard();
      find("div", "board").scrollIntoView({ block: "nearest" });
    };
    onPress(find("button", "previous-case"), () => update((state) => turnCase(state, -1)));
    onPress(find("button", "next-case"), () => update((state) => turnCase(state, 1)));
  }

  draw(state: State): void {
    const { form, game } = state.work;
    const [refusal, badLimits] = [formRefusal(state), limitsRefusal(state)];
    for (const option of OPTIONS) show(field(option), form[option]);
    for (const limit of LIMITS) show(field(limit), state.limits[limit]);
    const isLong = form.input.length > MOST_CHARACTERS_SHOWN;
    if (form.input !== this.shownInput) this.input.value = isLong ? "" : form.input.trimEnd();
    this.shownInput = form.input;
    this.input.placeholder = isLong ? phrase("longInput") : "";
    this.input.wrap = form.puzzle === "fridge" || form.puzzle === "lights" ? "off" : "soft";
    write(find("pre", "form-error"), form.input.trim() ? (refusal ?? "") : "");
    write(find("pre", "limits-error"), badLimits ?? "");
    find("p", "usual-limits").hidden = !badLimits;

    // A field that changes the game, or is at fault, must not do so out of sight.
    const needsMore = Boolean(badLimits) || RARE.some((option) => form[option]);
    if (needsMore && (!this.neededMore || refusal)) find("details", "more").open = true;
    this.neededMore = needsMore;

    const [index, count] = game && !refusal ? [game.index, game.reading.count] : [0, 0];
    find("div", "cases").hidden = count < 2;
    say(find("span", "case"), "case", index + 1, count);
    enable(find("button", "previous-case"), index > 0);
    enable(find("button", "next-case"), index + 1 < count);
  }

  private notice(event: Event): void {
    const target = event.target as HTMLInputElement;
    const { name } = target;
    // A paste is a step of its own, since it may replace a whole input.
    const isPasted = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
    const set = (value?: string) =>
      update((state) =>
        type(state, { ...state.work.form, [name]: value }, isPasted ? undefined : name),
      );
    if (name === "input") {
      this.shownInput = target.value;
      set(this.shownInput);
    } else if (OPTIONS.some((option) => option === name)) {
      set(valueIn(target));
    } else if (LIMITS.some((limit) => limit === name)) {
      update(({ limits }) => ({ limits: { ...limits, [name]: valueIn(target) } }));
    }
  }
}
