import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, link, PHONE, paste, sees, set, type, visit } from "./site.ts";

const ERROR = "#form-error";
const MARKUP = "<img src=x onerror=alert(1)>";

test("bad input gets the command's error, as text, and the board stays", async (t) => {
  const page = await visit(t, link("duel"));
  await paste(page, "1 3 5 7 7 11 13 15 17");
  await sees(page, ERROR, /^input:1:9: card 7 appears twice\n +1 \| 1 3 5 7 7/);
  await paste(page, `1 2\n${MARKUP}\ud800`);
  await sees(page, ERROR, /input:2:1.*\n.*<img src=x onerror/);
  assert.equal(await page.locator("main img:not(#picture)").count(), 0);
  await sees(page, "#best", "+171");
  await sees(page, "#notice", /still the position from before/);
});

test("the judge's whole input is read, solved and paged through", async (t) => {
  const page = await visit(t, link("duel"));
  await paste(page, "\ufeff입력\r\n2\r\n1 3 5 7 9 11 13 15 17\r\n１８ 16 14 12 10 8 6 4 2");
  await page.getByRole("button", { name: "Next case" }).click();
  await sees(page, "#case", "Case 2 of 2");
  await sees(page, ".shown >> nth=0", "18");
  await page.locator("#solve").click();
  await sees(page, "#output", "#1 112097 250783\n#2 250783 112097\n");
  await sees(page, "#read", "Cases read: 2. Cards in a hand: 9.");
});

test("a change of size deals a board, and a change of rules keeps it", async (t) => {
  const page = await visit(t, link("lights"));
  await set(page, "columns", "7");
  await cell(page, 5, 7).waitFor();
  await paste(page, "+++/+++/+++");
  await sees(page, "#best", "5");
  await set(page, "shape", "star");
  await sees(page, "#best", "1");
  await set(page, "shape", "11");
  await sees(page, ERROR, /a shape needs odd sides/);
});

test("every board can be edited", async (t) => {
  const page = await visit(t, link("lights", { input: "--/--" }));
  const edit = async (puzzle: string, title: string) => {
    await page.getByRole("link", { name: puzzle }).click();
    await sees(page, "#score-name", title);
    await page.locator("#edit").click();
  };
  const input = () => page.locator("#input").inputValue();
  await page.locator("#edit").click();
  await cell(page, 1, 1).click();
  await page.locator("#holes").click();
  await page.getByRole("grid").focus();
  await type(page, "ArrowRight Enter");
  assert.equal(await input(), "+_\n--");
  await sees(page, "#best", "2");

  await edit("Duel", "Your lead");
  await page.getByRole("button", { name: "Round 1: card 1" }).click();
  await page.getByRole("button", { name: "card 18", exact: true }).click();
  assert.equal(await input(), "1\n18 3 5 7 9 11 13 15 17");

  await edit("Pairs", "Your keys");
  // Add a pair, move a card, remove a pair, and move the cursor.
  for (const place of [1, 2, 0, 5, 3, 3, 15, 15]) await cell(page, place >> 2, place & 3).click();
  assert.equal(await input(), "[[0,4,4,0],[2,1,0,0],[0,0,0,2],[0,0,1,0]], 3, 3");
  await page.locator("#clear").click();
  assert.equal(await input(), "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], 3, 3");
});

test("a board too large to play is still solved", async (t) => {
  const page = await visit(t, link("fridge", { input: `${"+".repeat(50)}\n`.repeat(50) }));
  await sees(page, "#notice", /too large to play/);
  await page.locator("#solve").click();
  await sees(page, "#output", /^2500\n1 1\n1 2\n/);
});

test("one click in the editor switches a light off, and Clear switches them all off", async (t) => {
  const page = await visit(t, link("lights", { input: "++/+_" }));
  await page.locator("#edit").click();
  await cell(page, 1, 1).click();
  assert.equal(await page.locator("#input").inputValue(), "-+\n+_");
  await page.locator("#clear").click();
  assert.equal(await page.locator("#input").inputValue(), "--\n-_");
});

test("the table follows the text, and answers go when their text does", async (t) => {
  const page = await visit(t, link("lights"));
  await page.locator("#input").fill("-+-/+++/-+-");
  await page.locator("#solve").click();
  await sees(page, "#output", /^1\n2 2/);
  await sees(page, "#read", "Cases read: 1. Size: 3 x 3.");
  await sees(page, "#best", "1");
  await page.locator("#input").fill("+++/+++/+++");
  assert(await page.locator("#answers").isHidden());
  await sees(page, "#best", "5");
  await page.locator("#explain-tab").click();
  await page.getByRole("img", { name: /: 5/ }).waitFor();
});

test("a rule that is typed on a phone holds for the very next tap", async (t) => {
  const page = await visit(t, link("lights", { input: "1" }), PHONE);
  await page.locator("[name=colors]").fill("3");
  await page.locator("#solve").tap();
  await sees(page, "#output", /^2\n/);
  await sees(page, "#best", "2");
  await page.locator("[name=colors]").fill("4");
  await page.locator("#edit").tap();
  await sees(page, "#best", "3");
  await cell(page, 1, 1).tap();
  await sees(page, "#board", "2");
});

test("an error names the field as the reader sees it, and a bad limit stops nothing", async (t) => {
  const page = await visit(t, link("lights"));
  await set(page, "target", "01/10");
  await set(page, "size", "3");
  await sees(page, ERROR, /“Size of each case” is 3 x 3/);
  await set(page, "time-limit", "30s");
  await sees(page, "#limits-error", "“Seconds” cannot be `30s`");
  await page.getByRole("link", { name: "Fridge" }).click();
  await sees(page, "#best", "6");
  await page.locator("#language").selectOption("ko");
  await sees(page, "#limits-error", /^“제한 시간\(초\)”/);
});
