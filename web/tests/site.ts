// The built page in a real browser, served with no special headers.

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { launch } from "../tools/chromium.ts";
import { serve } from "../tools/server.ts";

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
): Promise<Page> {
  const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce", ...options });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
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
  await page.goto(server.url + fragment);
  await page.locator("#board > *, #notice:not(:empty), .error:not(:empty)").first().waitFor();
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
