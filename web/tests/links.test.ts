import assert from "node:assert/strict";
import { test } from "node:test";
import released from "./released-links.json" with { type: "json" };
import { boardOf, cell, go, link, paste, sees, visit } from "./site.ts";

const ERROR = "#form-error";
const MARKUP = "<img src=x onerror=alert(1)>";

// Version 0.1.0 of the page wrote these links, and showed these boards and scores for them.
test("links that the first release wrote open as they did", async (t) => {
  const page = await visit(t, "");
  for (const { link, board, score, best } of released) {
    await go(page, link);
    await sees(page, "#best", best);
    await sees(page, "#score", score);
    assert.equal(await boardOf(page), board, link);
    assert.equal(await page.locator("#notice").textContent(), "", link);
  }
});

test("links of version 1 that were written by hand open", async (t) => {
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

test("a link survives a full stop, no moves, bad moves, and a rule that is off", async (t) => {
  const page = await visit(t, "");
  const lights = "#v=1&puzzle=lights&input=100/000/000";
  for (const [ending, board, notice = ""] of [
    [".", "1 0 0 0 0 0 0 0 0"],
    ["&moves=", "1 0 0 0 0 0 0 0 0"],
    ["&moves=0.", "0 1 0 1 0 0 0 0 0"],
    ["&moves=0).", "0 1 0 1 0 0 0 0 0"],
    ["&moves=0&wrap=0", "0 1 0 1 0 0 0 0 0"],
    ["&moves=0&wrap=1", "0 1 1 1 0 0 1 0 0"],
    ["&moves=0.x", "1 0 0 0 0 0 0 0 0", "moves do not fit"],
  ]) {
    await go(page, lights + ending);
    assert.equal(await boardOf(page), board, ending);
    assert.match((await page.locator("#notice").textContent()) ?? "", RegExp(notice || "^$"));
  }
});

test("a link whose position cannot be read offers no other game to copy", async (t) => {
  const page = await visit(t, link("fridge", { moves: "1" }));
  await go(page, link("fridge", { input: "nonsense" }));
  await sees(page, "#notice", /no position to show/);
  assert(await page.locator("#share").isHidden());
  await page.locator("#undo").click();
  await sees(page, "#score", "1");
});

test("a reload straight after a move keeps the move, and the list that it was in", async (t) => {
  const page = await visit(t, link("duel"));
  await paste(page, "1 3 5\n2 4 6\n1 2 3");
  await page.locator("#next-case").click();
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    document.querySelector<HTMLElement>(".hand .card")?.click();
    location.reload();
  });
  await reloaded;
  await sees(page, "#score", "-3");
  await sees(page, "#case", "Case 2 of 3");
});

test("an address that the browser would not take is written later", async (t) => {
  const page = await visit(t, link("fridge"));
  await page.evaluate(`history.replaceState = () => {
    delete history.replaceState;
    throw new DOMException("too often", "SecurityError");
  }; 0`);
  await cell(page, 1, 2).click();
  await page.waitForURL(/moves=1$/);
});
