// Random steps through the page. After each, all that it shows is checked against the answer of an
// engine outside the browser, which is asked afresh and so can remember nothing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { initSync } from "../generated/engine.js";
import { askHere } from "../page/engine/ask.ts";
import {
  type Plan,
  PUZZLES,
  type Puzzle,
  RULES,
  type Setup,
  type View,
} from "../page/engine/protocol.ts";
import { type Link, readLink } from "../page/link.ts";
import { boardOf, link, sees, visit } from "./site.ts";

const SEED = Number(process.env.SEED ?? 1);
const STEPS = 50;
const SIZES = { duel: ["4", "5"], fridge: ["2x4", "4"], lights: ["3", "2x3"], pairs: ["3", "2x4"] };
const RULE_VALUES: Record<Puzzle, [string, string][]> = {
  duel: [
    ["scoring", "rounds"],
    ["scoring", ""],
  ],
  fridge: [
    ["target", "1"],
    ["target", ""],
  ],
  lights: [
    ["target", "1"],
    ["target", ""],
    ["shape", "010/111/000"],
    ["shape", ""],
  ],
  pairs: [],
};

initSync({ module: readFileSync("dist/engine.wasm") });

class Walker {
  constructor(
    private readonly page: Page,
    private readonly puzzle: Puzzle,
    private state: number,
  ) {}

  /** Park and Miller's generator. */
  below(count: number): number {
    this.state = (this.state * 48_271) % (2 ** 31 - 1);
    return this.state % count;
  }

  any<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  async press(selector: string): Promise<void> {
    const buttons = await this.page.locator(`${selector}:not([aria-disabled=true])`).all();
    if (buttons.length > 0) await this.any(buttons).dispatchEvent("click");
  }

  move(): Promise<void> {
    const places = { duel: ".hand .card", pairs: ".pad button" }[this.puzzle as string];
    return this.press(places ?? "[role=gridcell]");
  }

  async edit(): Promise<void> {
    await this.press("#edit");
    for (const _ of [1, 2])
      await this.press(this.puzzle === "duel" ? "button.card" : "[role=gridcell]");
    await this.press("#edit");
  }

  async load(): Promise<void> {
    const { puzzle } = this;
    const pairs = puzzle === "pairs" ? "3" : undefined;
    const setup = { puzzle, input: "", size: this.any(SIZES[puzzle]), pairs };
    await this.page.locator("#input").fill(askHere(setup, { verb: "deal", seed: this.below(1e9) }));
    await this.press("#load");
  }

  async changeRule(): Promise<void> {
    if (this.puzzle === "pairs") return;
    const [name, value] = this.any(RULE_VALUES[this.puzzle]);
    const field = this.page.locator(`[name=${name}]`);
    await (name === "scoring" ? field.selectOption(value) : field.fill(value));
  }

  async reload(): Promise<void> {
    const before = await gameOn(this.page);
    await this.page.reload();
    await this.page.locator("#board > *").waitFor();
    assert.deepEqual(await gameOn(this.page), before);
  }
}

/** The position that the form spells out, and the moves in the address. */
async function gameOn(page: Page): Promise<Link> {
  const { hash, fields } = await page.evaluate(() => ({
    hash: location.hash,
    fields: Object.fromEntries(new FormData(document.forms[0])) as Record<string, string>,
  }));
  const { setup: linked, moves } = readLink(hash) ?? assert.fail(hash);
  const setup: Setup = { puzzle: linked.puzzle, input: fields.input?.trim() ?? "" };
  for (const rule of RULES[setup.puzzle]) setup[rule] = fields[rule] || undefined;
  setup.input = askHere(setup, { verb: "read", index: 0 }).input.trim();
  assert.equal(JSON.stringify(setup), JSON.stringify(linked));
  return { setup, moves };
}

function spell(view: View, moves: number[]): string {
  if (view.kind === "toggle") return view.colors.join(" ");
  if (view.kind === "pairs") {
    return view.cards
      .map((card, cell) => (card?.label ?? "0") + (cell === view.cursor ? "*" : ""))
      .join(" ");
  }
  const round = (card: string, at: number) => [card, view.hand[moves[at] ?? -1], view.points[at]];
  return view.shown.map((card, at) => round(card, at).filter(Boolean).join(":")).join(" ");
}

function total(setup: Setup, moves: number[]): string {
  const plan: Plan = askHere(setup, { verb: "plan", moves });
  return plan.status === "impossible" ? "Impossible" : plan.score;
}

async function checkCounts(page: Page): Promise<void> {
  const { setup, moves } = await gameOn(page);
  const view = askHere(setup, { verb: "view", moves });
  assert.equal(await boardOf(page), spell(view, moves));
  assert.equal(await page.locator("#score").innerText(), view.score);
  // The first count to appear must be the right one.
  assert.equal(await sees(page, "#best", /[^?]/), total(setup, []));
}

/** Asks for a hint, and returns whether there was one. */
async function checkHint(page: Page): Promise<boolean> {
  const { setup, moves } = await gameOn(page);
  const best = total(setup, moves);
  if (best === "Impossible" || askHere(setup, { verb: "view", moves }).isOver) return false;
  await page.locator("#hint").dispatchEvent("click");
  const message = await sees(page, "#message", /^Hint/);
  assert(message.endsWith(`your total is ${best}.`), `${message} It is ${best}.`);
  const move = await page
    .locator("[data-hint]")
    .last()
    .evaluate((hinted) => {
      const siblings = hinted
        .closest(".grid, .pad, .hand")
        ?.querySelectorAll("[role=gridcell], button");
      return [...(siblings ?? [])].indexOf(hinted);
    });
  assert.equal(total(setup, [...moves, move]), best, `the hint is move ${move}`);
  return true;
}

PUZZLES.forEach((puzzle, at) => {
  test(`after any steps, ${puzzle} shows the hints and counts of its position`, async (t) => {
    const page = await visit(t, link(puzzle));
    const walker = new Walker(page, puzzle, SEED * PUZZLES.length + at);
    const steps = {
      move: () => walker.move(),
      follow: async () =>
        (await checkHint(page)) && walker.press("[data-hint]:not(.pairs .grid *)"),
      undo: () => walker.press("#undo"),
      redo: () => walker.press("#redo"),
      restart: () => walker.press("#restart"),
      edit: () => walker.edit(),
      load: () => walker.load(),
      rule: () => walker.changeRule(),
      reload: () => walker.reload(),
    };
    const names = [...Object.keys(steps), ..."move move move move undo undo".split(" ")];
    const taken: string[] = [];
    let hints = 0;
    try {
      while (taken.length < STEPS) {
        const name = walker.any(names) as keyof typeof steps;
        taken.push(name);
        await steps[name]();
        await checkCounts(page);
        if (walker.below(4) > 0 && (await checkHint(page))) hints++;
      }
    } catch (error) {
      t.diagnostic(`SEED=${SEED}, at ${page.url()}, after ${taken.join(" ")}`);
      throw error;
    }
    assert(hints > 0);
  });
});
