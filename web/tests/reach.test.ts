// Keys reach the board, and what matters is in sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { HARD, link, PHONE, paste, sees, set, type, visit } from "./site.ts";

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };
const WIDE_PAIRS = `[[1${",0".repeat(14)},1]], 0, 0`;

/** Whether the whole of an element can be seen, past every box that scrolls. */
function isInSight(element: Locator): Promise<boolean> {
  return element.evaluate(
    (target) =>
      new Promise((done) => {
        new IntersectionObserver(([seen]) => done((seen?.intersectionRatio ?? 0) > 0.95)).observe(
          target,
        );
      }),
  );
}

test("after Deal or Load, the keys play pairs", async (t) => {
  const page = await visit(t, "");
  const example = await page.locator("#input").inputValue();
  await page.locator("#deal").press("Enter");
  await page.waitForFunction((old) => document.querySelector("textarea")?.value !== old, example);
  await type(page, "ArrowRight Enter");
  await sees(page, "#score", "2");
  await paste(page, example);
  await type(page, "ArrowRight Enter ArrowUp");
  await sees(page, "#score", "3");
});

test("H and Z work on a fresh page and on any layout, but not in a field", async (t) => {
  const page = await visit(t, link("lights", { moves: "0.1.2" }));
  const press = (key: string, code: string) =>
    page.locator("body").dispatchEvent("keydown", { key, code });
  await type(page, "h");
  await sees(page, "#message", /^Hint/);
  // German, where Y and Z change places, and then Korean.
  await press("y", "KeyZ");
  await sees(page, "#score", "3");
  await press("z", "KeyY");
  await press("ㅋ", "KeyZ");
  await sees(page, "#score", "1");
  await page.locator("#source").dispatchEvent("keydown", { key: "z", code: "KeyZ" });
  await sees(page, "#score", "1");
  await type(page, "Shift+Z");
  await sees(page, "#score", "2");
});

test("the toolbar stays where it is while messages come and go", async (t) => {
  const page = await visit(t, link("lights", { moves: "0.1" }), NARROW);
  const place = () =>
    page.locator("#undo").evaluate((undo) => undo.getBoundingClientRect().top + scrollY);
  const first = await place();
  for (const [id, message] of [
    ["hint", /^Hint/],
    ["replay", /^Step/],
    ["edit", /^Choose/],
  ] as const) {
    await page.locator(`#${id}`).tap();
    await sees(page, "#message", message);
    assert.equal(await place(), first, id);
  }
});

test("on a phone, a wide board scrolls to its hint and its cursor", async (t) => {
  const input = `${"-".repeat(15)}+/${"-".repeat(14)}++`;
  const lights = await visit(t, link("lights", { input }), NARROW);
  await lights.locator("#hint").tap();
  assert(await isInSight(lights.locator("[data-hint]")));
  const pairs = await visit(t, link("pairs", { input: WIDE_PAIRS }), NARROW);
  await pairs.getByRole("button", { name: "Ctrl + right" }).tap();
  assert(await isInSight(pairs.locator("#cell-15[data-cursor]")));
});

test("Cancel is in sight beside a tall board", async (t) => {
  const page = await visit(t, HARD, { viewport: { width: 1280, height: 800 } });
  await set(page, "time-limit", "600");
  await page.evaluate("scrollTo(0, 0)");
  await sees(page, "#stage-activity .busy", /Searching/);
  assert(await isInSight(page.getByRole("button", { name: "Cancel" })));
});

test("a long score is in sight on the narrowest phone", async (t) => {
  const input = "9000000000000000000 2 vs 18000000000000000000 3";
  const page = await visit(t, link("duel", { input, moves: "1" }), NARROW);
  await sees(page, "#best", /^\+27/);
  for (const id of ["score", "best"]) assert(await isInSight(page.locator(`#${id}`)), id);
});
