import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Page } from "playwright-core";
import { WRONG_SOLUTION } from "../page/hunt/example.ts";
import { link, sees, type, visit } from "./site.ts";

const VERDICT = "#hunt-report h2";
/** The wrong solution, made to try each pair in both directions, and to be quick about it. */
const RIGHT_SOLUTION = WRONG_SOLUTION.replace(
  "of new Set(cells.filter(Boolean))) {",
  "of cells.filter(Boolean)) { cells.seen ??= {};",
)
  .replace("cost(b, a) < cost(a, b)", "cells.seen[label] ^= 1")
  .replace(
    "const clear = (at) => {",
    "const known = {}, clear = (at) => known[[at, board]] ??= search(at), search = (at) => {",
  );

async function hunt(page: Page, source: string, seconds = "10"): Promise<void> {
  page.setDefaultTimeout(90_000);
  await page.locator("#hunt-tab").click();
  await page.locator("#source").fill(source);
  await page.locator("#call-seconds").fill(seconds);
  await page.locator("#start-hunt").click();
}

// Hunts spend much of their time waiting.
describe("a hunt", { concurrency: 2 }, () => {
  test("stops an endless solution, and shrinks its input", async (t) => {
    const page = await visit(t, "");
    await hunt(page, "function solution() { for (;;); }", "0.2");
    await sees(page, VERDICT, "Time limit exceeded");
    await sees(page, "#hunt-report dd >> nth=2", /still running after 200 ms/);
    await page.locator("[data-card='0']").first().waitFor();
    await page.locator("[data-card='1']").first().waitFor({ state: "detached" });
  });

  test("finds nothing wrong with a right solution", async (t) => {
    const page = await visit(t, "");
    // A global, its author's own test and a log must all do no harm.
    const extras = 'if (typeof calls === "undefined") calls = 0; if (calls++) throw 1;';
    await hunt(page, `${extras}\n${RIGHT_SOLUTION}\nconsole.error(solution(null));`);
    await sees(page, VERDICT, /^Nothing wrong in [\d,]+ cases/);
  });

  test("names the mistake in a wrong solution, and loads its counterexample", async (t) => {
    const page = await visit(t, "");
    await hunt(page, WRONG_SOLUTION);
    await sees(page, VERDICT, "Wrong answer");
    await sees(page, ".mistake", /whichever direction is cheaper on the spot/);
    const [input, expected = "", got] = await page.locator("#hunt-report dd").allInnerTexts();
    assert(Number(got) > Number(expected));
    await sees(page, "#best", expected);
    assert.equal(await page.locator("#input").inputValue(), input);
    assert.equal(await page.getByRole("gridcell", { name: "card" }).count(), 4);
  });

  test("shows what a solution throws or returns as text", async (t) => {
    const page = await visit(t, "");
    await hunt(page, 'const solution = () => { throw new Error("<b>oops</b>"); };');
    await sees(page, VERDICT, "Runtime error");
    await sees(page, "#hunt-report dd >> nth=2", /Error: <b>oops<\/b>/);
    await hunt(page, 'const solution = () => "<b>7</b>";');
    await sees(page, "#hunt-report dd >> nth=2", "<b>7</b>");
  });

  test("refuses code that it cannot call, and takes none from a link", async (t) => {
    const page = await visit(t, link("pairs", { source: "function solution() {}" }));
    assert.equal(await page.locator("#source").inputValue(), "");
    await hunt(page, "def solution(board, r, c):");
    await sees(page, "#hunt-activity .error", /SyntaxError/);
    await hunt(page, "function answer() {}");
    await sees(page, "#hunt-activity .error", /defines no function `solution/);
  });

  test("leaves the page free while a solution hangs, and is cancelled", async (t) => {
    const page = await visit(t, "");
    await hunt(page, "function solution() { for (;;); }");
    await page.getByRole("grid").focus();
    await type(page, "ArrowDown");
    await sees(page, "#score", "1");
    await page.locator("#hunt-panel").getByRole("button", { name: "Cancel" }).click();
    await sees(page, "#hunt-activity p", "Cancelled.");
  });
});
