// The built page in a real browser, served with no special headers.

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { launch } from "../tools/chromium.ts";
import { serve } from "../tools/server.ts";

/** A full board of 16 x 16, far beyond proof. */
export const HARD = (() => {
  const label = (cell: number) => (((cell ** 3 * 2 + cell * 77) % 256) >> 1) + 1;
  const labels = Array.from({ length: 256 }, (_, cell) => label(cell));
  const rows = Array.from({ length: 16 }, (_, row) => labels.slice(16 * row, 16 * row + 16));
  return link("pairs", { input: `${JSON.stringify(rows)}, 0, 0` });
})();

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const [server, browser] = await Promise.all([serve("dist", 0), launch()]);
after(() => Promise.all([browser.close(), server.close()]));

export function link(puzzle: string, fields: Record<string, string> = {}): string {
  return `#${new URLSearchParams({ v: "1", puzzle, ...fields })}`;
}

/** Opens the page. The test fails on an uncaught error, a dialog, or a request to another host. */
export async function visit(
  test: TestContext,
  fragment: string,
  options: BrowserContextOptions = {},
  prepare?: (page: Page) => Promise<unknown>,
): Promise<Page> {
  const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce", ...options });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => {
    // Some tests cut the network on purpose.
    if (line.type() === "error" && !line.text().includes("net::")) faults.push(line.text());
  });
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(server.url)
    )
      faults.push(request.url());
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await prepare?.(page);
  await page.goto(server.url + fragment);
  await page.locator("#board > *, #notice:not(:empty)").first().waitFor();
  return page;
}

/** Waits until an element shows just this text, or text that matches. Returns that text. */
export async function sees(page: Page, selector: string, text: string | RegExp): Promise<string> {
  const element = page.locator(selector);
  const hasText = typeof text === "string" ? RegExp(`^${text.replace(/[^\w\s]/g, "\\$&")}$`) : text;
  try {
    return await element.filter({ hasText, visible: true }).innerText();
  } catch {
    const texts = JSON.stringify(await element.allTextContents());
    return assert.fail(`${selector} shows ${texts}, not ${text}`);
  }
}

/** Follows a link from the open page. */
export async function go(page: Page, fragment: string): Promise<void> {
  await page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", () => done(null), { once: true });
        location.hash = hash;
      }),
    fragment,
  );
}

/** What the board shows: colours, cards with `*` for the cursor, or rounds. */
export function boardOf(page: Page): Promise<string> {
  return page.locator("#board [role=gridcell], #board .rounds li").evaluateAll((places) =>
    places
      .map((place) => {
        const texts = [...place.childNodes].map((part) => part.textContent).filter(Boolean);
        const cursor = place.hasAttribute("data-cursor") ? "*" : "";
        return place.dataset.color ?? (texts.join(":") || "0") + cursor;
      })
      .join(" "),
  );
}

export function cell(page: Page, row: number, column: number): Locator {
  return page.getByRole("gridcell", { name: `row ${row}, column ${column}:` });
}

export async function paste(page: Page, input: string): Promise<void> {
  await page.locator("#input").fill(input);
  await page.locator("#load").click();
}

/** Types into a field of the form, and leaves it. */
export async function set(page: Page, name: string, value: string): Promise<void> {
  const field = page.locator(`[name=${name}]`);
  if (!(await field.isVisible())) await page.locator("#setup-form summary").click();
  await field.fill(value);
  await field.blur();
}

export async function type(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
