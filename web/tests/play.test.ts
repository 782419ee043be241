import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { cell, link, PHONE, sees, type, visit } from "./site.ts";

const best = (score: string | number) => `Finished with ${score}. Nobody can do better!`;

/** Asks for a hint and plays it, so many times. */
async function followHints(page: Page, count: number): Promise<void> {
  for (let made = 0; made < count; made++) {
    await page.locator("#hint").dispatchEvent("click");
    await page.locator("[data-hint]").last().dispatchEvent("click");
  }
}

test("pairs is played to its end with the real keys", async (t) => {
  const page = await visit(t, "");
  await sees(page, "#best", "14");
  await type(page, "Enter ArrowDown Control+ArrowRight Enter");
  await type(page, "Control+ArrowLeft ArrowDown Enter Shift+ArrowUp Control+ArrowRight Enter");
  await type(page, "Control+ArrowLeft Enter Control+ArrowDown Control+ArrowRight Enter");
  await sees(page, "#message", "Finished with 15. It can be done with 14.");
  await type(page, "ArrowUp");
  await sees(page, "#score", "15");
});

test("pairs is played by touch, on the cells and on the pad", async (t) => {
  const page = await visit(t, link("pairs", { input: "1001/0000/0000/0000 3 0" }), PHONE);
  await cell(page, 1, 1).tap();
  await sees(page, "#score", "0");
  await cell(page, 0, 0).tap();
  await cell(page, 0, 0).tap();
  assert.match(
    (await cell(page, 0, 0).getAttribute("aria-label")) ?? "",
    /card 1, face up, cursor/,
  );
  await page.getByRole("button", { name: "Ctrl + right" }).tap();
  await page.getByRole("button", { name: "Enter" }).tap();
  await sees(page, "#message", best(4));
});

test("the fridge opens with the judge's six turns, by mouse", async (t) => {
  const page = await visit(t, link("fridge"));
  for (const row of [1, 4]) for (const column of [1, 3, 4]) await cell(page, row, column).click();
  await sees(page, "#message", best(6));
  assert.equal(await page.getByRole("gridcell", { name: /open$/ }).count(), 16);
});

test("lights is played by keyboard, with undo and restart", async (t) => {
  const page = await visit(t, link("lights", { input: "-+-/+++/-+-" }));
  await page.getByRole("grid").focus();
  await type(page, "Enter ArrowRight Space z");
  await sees(page, "#score", "1");
  await page.locator("#restart").click();
  await page.getByRole("grid").focus();
  await type(page, "ArrowDown Enter");
  await sees(page, "#message", best(1));
});

test("a duel is played to its end, by mouse and by keyboard", async (t) => {
  const page = await visit(t, link("duel", { input: "1 3 5" }));
  await sees(page, "#best", "+21");
  await page.getByRole("button", { name: "card 6", exact: true }).click();
  await type(page, "Enter ArrowLeft Enter ArrowLeft Enter");
  await sees(page, "#message", "Finished with +7. It can be done with +21.");
  assert.deepEqual(await page.locator(".points").allInnerTexts(), ["+7", "+7", "-7"]);
});

const GAMES: [string, Record<string, string>, number, string?][] = [
  ["duel", {}, 9, "+171"],
  ["duel", { input: "3 3 10 vs 2 3 12", scoring: "rounds", moves: "2" }, 2, "0"],
  ["fridge", {}, 6],
  ["fridge", { moves: "5" }, 7, "Finished with 8. It can be done with 6."],
  ["lights", { input: "3323/3300/0021/3100", colors: "4" }, 13],
  ["lights", { input: "11/00", switches: "10/01\n01/01\n11/11" }, 2],
  ["lights", { input: "0_0/000", target: "1" }, 2],
  ["pairs", {}, 14],
  [
    "pairs",
    { input: "[[1,2,2,1]], 0, 0", moves: "8.3" },
    7,
    "Finished with 9. It can be done with 8.",
  ],
];

for (const [puzzle, fields, hints, ending = String(hints)] of GAMES) {
  test(`hints finish ${puzzle} ${JSON.stringify(fields)} in the best way left`, async (t) => {
    const page = await visit(t, link(puzzle, fields));
    await followHints(page, hints);
    await sees(page, "#message", ending.startsWith("Finished") ? ending : best(ending));
  });
}

test("a replay steps through the best game, and leaves the player's own alone", async (t) => {
  const page = await visit(t, link("fridge", { moves: "5.6" }));
  await page.locator("#replay").click();
  await page.getByRole("button", { name: "Step forward" }).click();
  await sees(page, "#message", "Step 1 of 6: row 1, column 1");
  await sees(page, "#score-name", "Replay so far");
  await page.getByRole("slider").fill("5");
  await page.getByRole("button", { name: "Play by itself" }).click();
  await sees(page, "#message", "Step 6 of 6: row 4, column 4");
  assert.equal(await page.getByRole("gridcell", { name: /closed$/ }).count(), 0);
  await page.locator("#replay").click();
  await sees(page, "#score", "2");
});

test("an impossible board says so, and explains why", async (t) => {
  const page = await visit(t, link("lights", { input: "+----/-----/-----/-----/-----" }));
  await sees(page, "#best", "Impossible");
  await page.getByRole("tab", { name: "Explain" }).click();
  await page.getByRole("img", { name: "Impossible" }).waitFor();
  await page.getByText("The same as text").click();
  await sees(page, "#picture-text", /Why there is no answer/);
});

test("a hint after Undo or Restart is for the position that is there now", async (t) => {
  const page = await visit(t, link("lights", { moves: "0.1.2" }));
  const hint = async (total: number) => {
    await page.locator("#hint").click();
    await sees(page, "#message", RegExp(`your total is ${total}\\.$`));
  };
  await hint(11);
  await page.locator("#undo").click();
  await hint(9);
  await page.locator("#restart").click();
  await hint(5);
});

test("a second card that does not match is shown until the next key", async (t) => {
  const page = await visit(t, link("pairs", { input: "[[1,2,2,1]], 0, 0" }));
  await type(page, "Enter ArrowRight Enter");
  await sees(page, "#message", "1 and 2 do not match, so both turn back.");
  assert.deepEqual(await page.locator("[data-mismatch]").allInnerTexts(), ["1", "2"]);
  await type(page, "Enter");
  assert.equal(await page.locator("[data-mismatch]").count(), 0);
});
