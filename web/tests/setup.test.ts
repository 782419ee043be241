import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, link, paste, sees, set, type, visit } from "./site.ts";

const ERROR = "#setup-activity .error";
const MARKUP = "<img src=x onerror=alert(1)>";

test("links of version 1 open", async (t) => {
  const page = await visit(
    t,
    "#v=1&puzzle=lights&colors=3&shape=star&wrap=1&input=111%0A111%0A111&moves=4",
  );
  await sees(page, "#best", "2");
  await sees(page, "#board", "222222222");
  await page.evaluate(() => {
    location.hash =
      "v=1&puzzle=pairs&input=%5B%5B1%2C0%2C0%5D%2C%5B0%2C0%2C1%5D%5D%2C+0%2C+0&moves=8.1.0.3.2.5.4.7.6.7.1.8";
  });
  await sees(page, "#message", "Finished with 12. It can be done with 4.");
});

test("the address follows the game, and the copied link restores it", async (t) => {
  const page = await visit(t, link("fridge"), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await cell(page, 2, 3).click();
  await page.locator("#share").click();
  await sees(page, "#notice", "The link is copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await page.waitForURL(copied);
  const other = await visit(t, new URL(copied).hash);
  await sees(other, "#score", "1");
  const board = await page.getByRole("grid").ariaSnapshot();
  assert.equal(await other.getByRole("grid").ariaSnapshot(), board);
});

test("a link that is opened just after a move is not overwritten by that move", async (t) => {
  const page = await visit(t, link("fridge"));
  // The address is written on a timer. Here it falls due before the page hears of the new link.
  await page.evaluate(() => {
    const timer: unknown[] = [];
    const { setTimeout } = window;
    Object.assign(window, { setTimeout: timer.push.bind(timer) });
    document.querySelector<HTMLElement>("[role=gridcell]")?.click();
    Object.assign(window, { setTimeout });
    location.hash = "v=1&puzzle=duel";
    (timer[0] as () => void)();
  });
  await sees(page, "#best", "+171");
  await page.waitForURL(/puzzle=duel/);
});

test("a bad link says what is wrong", async (t) => {
  const page = await visit(t, "#v=2&puzzle=duel");
  await sees(page, "#notice", /newer version/);
  for (const [fragment, selector, text] of [
    [link("duel", { moves: "0.0" }), "#notice", /moves do not fit/],
    [link("lights", { colors: "11" }), ERROR, /2 to 10 colours, not 11/],
    [link("fridge", { moves: "16" }), "#notice", /moves do not fit/],
    [link("pairs", { input: MARKUP }), ERROR, /<img src=x/],
  ] as const) {
    await page.goto(new URL(fragment, page.url()).href);
    await sees(page, selector, text);
  }
});

test("bad input gets the command's error, as text, and the board stays", async (t) => {
  const page = await visit(t, link("duel"));
  await paste(page, "1 3 5 7 7 11 13 15 17");
  await sees(page, ERROR, /^input:1:9: card 7 appears twice\n +1 \| 1 3 5 7 7/);
  await paste(page, `1 2\n${MARKUP}\ud800`);
  await sees(page, ERROR, /input:2:1.*\n.*<img src=x onerror/);
  assert.equal(await page.locator("main img:not(#picture)").count(), 0);
  await sees(page, "#best", "+171");
});

test("the judge's whole input is read, solved and paged through", async (t) => {
  const page = await visit(t, link("duel"));
  await paste(page, "\ufeff입력\r\n2\r\n1 3 5 7 9 11 13 15 17\r\n１８ 16 14 12 10 8 6 4 2");
  await page.getByRole("button", { name: "Next case" }).click();
  await sees(page, "#case", "Case 2 of 2");
  await sees(page, ".shown >> nth=0", "18");
  await page.locator("#solve").click();
  await sees(page, "#output", "#1 112097 250783\n#2 250783 112097\n");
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
  await type(page, "ArrowRight Enter Enter");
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
});

test("a board too large to play is still solved", async (t) => {
  const page = await visit(t, link("fridge", { input: `${"+".repeat(50)}\n`.repeat(50) }));
  await sees(page, "#notice", /too large to play/);
  await page.locator("#solve").click();
  await sees(page, "#output", /^2500\n1 1\n1 2\n/);
});
