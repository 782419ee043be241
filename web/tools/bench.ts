// Times "Solve all" on the built page, from the click to the answer, beside the command on one
// thread. `npm run bench -- WORDS` keeps the rows that hold these words.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { launch } from "./chromium.ts";
import { serve } from "./server.ts";

const PARLOR = process.env.PARLOR ?? "../target/release/parlor";
const FRAME_MILLISECONDS = 1000 / 60;
const MOST_RATIO = 4;
const JUDGE_SIZED = ["duel", "fridge", "lights", "pairs"];
const JUDGE_CASES = 21;
const LARGE = [
  "duel --size 200",
  "duel --size 20 --count 5000",
  "fridge --size 43",
  "fridge --size 2000",
  "lights --size 39 --count 20",
  "lights --size 2000",
  "lights --size 5 --count 200000",
  "pairs --size 8 --pairs 28",
  "pairs --count 100000",
];
const LARGE_RUNS = 3;

const server = await serve("dist", 0);
const browser = await launch();
const isWanted = (options: string) => options.includes(process.argv[2] ?? "");

function parlor(words: string, input?: string): string {
  return execFileSync(PARLOR, words.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: "pipe",
  });
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}

async function open(puzzle: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${server.url}#v=1&puzzle=${puzzle}`);
  await page.locator("#best[data-status=optimal]").waitFor();
  await page.locator("#setup-form summary").click();
  await page.locator("[name=time-limit]").fill("60");
  return page;
}

/** Times the page and the command on one input, and requires them to agree. */
async function time(page: Page, puzzle: string, input: string): Promise<[number, number]> {
  const started = performance.now();
  const expected = parlor(`solve ${puzzle} --threads 1`, input);
  const native = performance.now() - started;
  await page.locator("#input").evaluate((box: HTMLTextAreaElement, text) => {
    // Laying out megabytes of text is no part of solving them.
    box.hidden = true;
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }, input);
  await page.locator("#stage-activity .busy").waitFor({ state: "detached" });
  const web = await page.locator("#solve").evaluate(async (button: HTMLElement) => {
    const started = performance.now();
    button.click();
    const answers = document.querySelector("#answers") as HTMLElement;
    await new Promise((done) => {
      new MutationObserver(() => answers.hidden || done(null)).observe(answers, {
        attributes: true,
      });
    });
    return performance.now() - started;
  });
  const shown = (await page.locator("#output:visible").textContent())?.replace(/…$/, "");
  assert(shown && expected.startsWith(shown), `the answers differ for ${puzzle}`);
  return [web, native];
}

function print(...cells: (string | number)[]): void {
  const texts = cells.map((cell) => (typeof cell === "number" ? `${cell.toFixed(1)} ms` : cell));
  console.log(`| ${texts.join(" | ")} |`);
}

console.log("| Judge's size | First | Median | Within a frame |\n|---|---|---|---|");
for (const puzzle of JUDGE_SIZED.filter(isWanted)) {
  const [page, times] = [await open(puzzle), [] as number[]];
  for (let seed = 0; seed < JUDGE_CASES; seed++) {
    times.push((await time(page, puzzle, parlor(`gen ${puzzle} --seed ${seed}`)))[0]);
  }
  const within = times.filter((time) => time < FRAME_MILLISECONDS).length;
  print(puzzle, times[0] ?? "", median(times), `${within} of ${JUDGE_CASES}`);
  await page.close();
}

console.log("\n| Large | Page | Command | Ratio |\n|---|---|---|---|");
for (const options of LARGE.filter(isWanted)) {
  const [puzzle = ""] = options.split(" ");
  const [page, input] = [await open(puzzle), parlor(`gen ${options} --seed 1`)];
  const runs: [number, number][] = [];
  while (runs.length < LARGE_RUNS) runs.push(await time(page, puzzle, input));
  const [web, native] = [median(runs.map((run) => run[0])), median(runs.map((run) => run[1]))];
  const miss = web > MOST_RATIO * native ? ", missed" : "";
  print(`\`${options}\``, web, native, `${(web / native).toFixed(1)}x${miss}`);
  await page.close();
}
await browser.close();
await server.close();
