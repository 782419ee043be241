import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

/** The command's tests read the same file. */
const STYLES = readFileSync("../tests/end_to_end/hunt/javascript-styles.txt", "utf8")
  .split(/^--- /m)
  .slice(1);
/** It is wrong, so that a hunt is short, and its answer shows how often it has been called. */
const COUNTER = `const BOARD = [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]];
let calls = 1000;
function answer() { return ++calls; }`;
const REFUSALS: [source: string, complaint: RegExp, line?: number][] = [
  ["function solution() {\n  if (1) {\n  return 1;\n}\n", /closing bracket is probably missing/, 4],
  ["// mine\nfuntion solution() {}", /syntax error: Unexpected token$/, 2],
  ["function solution() {\n  return 1；\n}", /Type “;” in its place/, 2],
  ["\n```js\nfunction solution() {}\n```", /Markdown/, 2],
  ["class Solution {\n  public int solution(int[][] b) {}\n}", /looks like Java.*parlor hunt/],
  ["def solution(board, r, c):", /looks like Python/],
  ["function answer() {}", /defines no function solution/],
  ["function solution() {}\nfor (const row of board);", /fails: ReferenceError: board is not/, 2],
  ['function solution() {}\nrequire("fs").readFileSync(0);', /uses fs, which Node/, 2],
];

function fact(name: string): string {
  return `#hunt-report dt:text-is("${name}") + dd`;
}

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
    await sees(page, fact("Why"), /200 ms/);
    await page.locator("[data-card='0']").first().waitFor();
    await page.locator("[data-card='1']").first().waitFor({ state: "detached" });
  });

  test("finds nothing wrong with a right solution", async (t) => {
    const page = await visit(t, "");
    // A global, its author's own test and a log must all do no harm.
    const extras = 'if (typeof calls === "undefined") calls = 0; if (calls++) throw 1;';
    await hunt(page, `${extras}\n${RIGHT_SOLUTION}\nconsole.error(solution(null));`);
    await sees(page, VERDICT, /^Nothing wrong in [\d,]+ cases/);
    await sees(page, "#hunt-report p", /judge's own tests may differ/);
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
    await page.locator("#undo").click();
    await sees(page, "#best", "14");
    assert.doesNotMatch(await page.locator("#hunt-report").innerText(), /on the board now/);
    await page.getByRole("button", { name: "Put it on the board" }).click();
    await sees(page, "#best", expected);
    await page.locator("#source").pressSequentially(" ");
    assert.equal(await page.locator("#hunt-report").innerText(), "");
  });

  test("shows what a solution throws or returns as text", async (t) => {
    const page = await visit(t, "");
    await hunt(page, 'const solution = () => { throw new Error("<b>oops</b>"); };');
    await sees(page, VERDICT, "Runtime error");
    await sees(page, fact("Why"), /Error: <b>oops<\/b>/);
    await hunt(page, 'const solution = () => "<b>7</b>";');
    await sees(page, fact("Your result"), '"<b>7</b>"');
  });

  test("gives the line of a crash, and names a result of the wrong type", async (t) => {
    const page = await visit(t, "");
    await hunt(page, "function solution(board) {\n  return board[4][0];\n}\nsolution();");
    await sees(page, fact("Line 2"), "return board[4][0];");
    for (const [body, why] of [
      ["", /nothing/],
      ['return "14"', /string|text/],
      ["return [14]", /array|list/],
    ] as const) {
      await hunt(page, `function solution() { ${body} }`);
      await sees(page, fact("Why"), why);
    }
  });

  test("says so when only a gap in the labels fails", async (t) => {
    const page = await visit(t, "");
    const gap = "if (!board.flat().includes(1)) throw 1; return clear(r * 4 + c)";
    await hunt(page, RIGHT_SOLUTION.replace("return clear(r * 4 + c)", gap));
    await sees(page, "#hunt-report p[lang]", /judge's own tests/);
  });

  test("reports a failure that does not come back", async (t) => {
    const page = await visit(t, "");
    // No load puts a function's own properties back.
    const once = "(parseInt.calls = (parseInt.calls ?? 0) + 1) === 1 ? -1 : clear(r * 4 + c)";
    await hunt(page, RIGHT_SOLUTION.replace("clear(r * 4 + c)", once));
    await sees(page, VERDICT, "Wrong answer");
    await sees(page, ".mistake", /has also been right/);
  });

  test("calls a solution in any style, afresh, and without its author's tests", async (t) => {
    const page = await visit(t, "");
    assert(STYLES.length > 0);
    for (const style of STYLES) {
      await hunt(page, `${COUNTER}\n// ${style}`);
      await page.locator(`${VERDICT}, #hunt-activity .error:not(:empty)`).waitFor();
      assert.match(await page.locator("#hunt-panel").innerText(), /Your result\s+1001\b/, style);
      assert.equal(await page.getByText("has also been right").count(), 0, style);
    }
  });

  test("goes on when the copies of a module that awaits run out", async (t) => {
    const page = await visit(t, "");
    // It loads so slowly that only a few copies are made at a time.
    await hunt(
      page,
      `await new Promise((done) => setTimeout(done, 30));\n${COUNTER}\nconst solution = answer;`,
    );
    await sees(page, fact("Your result"), "1001");
    await sees(page, fact("Right answer"), "3");
  });

  test("refuses code that it cannot call, and takes none from a link", async (t) => {
    const page = await visit(t, link("pairs", { source: "function solution() {}" }));
    assert.equal(await page.locator("#source").inputValue(), "");
    for (const [source, complaint, line] of REFUSALS) {
      await hunt(page, source);
      await sees(page, ".complaint", complaint);
      const lines = await page.locator("#hunt-report dt").allInnerTexts();
      assert.deepEqual(lines, line ? [`Line ${line}`] : [], source);
    }
    await hunt(page, "function solution() {}\nwhile (true);", "0.2");
    await sees(page, ".complaint", /outside solution did not end/);
    await sees(page, fact("Line 2"), "while (true);");
  });

  test("leaves the page free while a solution hangs, and is cancelled", async (t) => {
    const page = await visit(t, "");
    await hunt(page, "function solution() { for (;;); }");
    await page.getByRole("grid").focus();
    await type(page, "ArrowDown");
    await sees(page, "#score", "1");
    await page.locator("#hunt-panel").getByRole("button", { name: "Cancel" }).click();
    await sees(page, "#hunt-activity p:not(:empty)", "Cancelled.");
  });
});
