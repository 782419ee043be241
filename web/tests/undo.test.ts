import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { boardOf, cell, link, paste, sees, set, visit } from "./site.ts";

const HANDS = "1 3 5\n2 4 6\n1 2 3";

async function gameOn(page: Page): Promise<string[]> {
  const input = await page.locator("#input").inputValue();
  return [await boardOf(page), await page.locator("#score").innerText(), input];
}

test("whatever discards a game is taken back by Undo, and by Back", async (t) => {
  const page = await visit(t, link("lights", { input: "+--\n-+-\n--+", moves: "0.4" }));
  const game = await gameOn(page);
  const steps: Record<string, () => Promise<unknown>> = {
    restart: () => page.locator("#restart").click(),
    deal: () => page.locator("#deal").click(),
    rows: () => page.locator("[name=rows]").press("ArrowUp"),
    paste: () => paste(page, "++/++"),
    rule: () => page.locator("[name=shape]").pressSequentially("star"),
    puzzle: () => page.getByRole("link", { name: "Duel" }).click(),
    edit: async () => {
      await page.locator("#edit").click();
      await cell(page, 1, 2).click();
    },
  };
  for (const [name, step] of Object.entries(steps)) {
    for (const takeBack of [() => page.locator("#undo").click(), () => page.goBack()]) {
      await step();
      await sees(page, "#score", "0");
      await takeBack();
      await sees(page, "#score", "2");
      assert.deepEqual(await gameOn(page), game, name);
    }
  }
});

test("Redo takes back an Undo", async (t) => {
  const page = await visit(t, link("fridge"));
  await paste(page, "++/+-");
  await cell(page, 2, 2).click();
  const game = await gameOn(page);
  for (const id of ["undo", "undo", "redo", "redo"]) await page.locator(`#${id}`).click();
  assert.deepEqual(await gameOn(page), game);
});

test("opening and closing the editor keeps the moves", async (t) => {
  const page = await visit(t, link("fridge", { moves: "5.6" }));
  await page.locator("#edit").click();
  await page.locator("#edit").click();
  await sees(page, "#score", "2");
});

test("a new limit keeps the case and its moves, and an edit keeps the other cases", async (t) => {
  const page = await visit(t, link("duel"));
  await paste(page, HANDS);
  await page.locator("#next-case").click();
  await page.locator("#next-case").click();
  await page.getByRole("button", { name: "card 6", exact: true }).click();
  await set(page, "time-limit", "5");
  await sees(page, "#case", "Case 3 of 3");
  await sees(page, "#score", "+7");
  await page.locator("#edit").click();
  await page.getByRole("button", { name: "Round 1: card 1" }).click();
  await page.getByRole("button", { name: "card 6", exact: true }).click();
  assert.equal(await page.locator("#input").inputValue(), "3\n1 3 5\n2 4 6\n6 2 3");
  await sees(page, "#case", "Case 3 of 3");
});
