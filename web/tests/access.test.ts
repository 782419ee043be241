import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { en } from "../page/words/en.ts";
import { ko } from "../page/words/ko.ts";
import { zh } from "../page/words/zh.ts";
import { link, PHONE, sees, type, visit } from "./site.ts";

test("the browser picks the language, and the reader's own choice lasts", async (t) => {
  const page = await visit(t, link("fridge"), { locale: "ko-KR" });
  await sees(page, "#hint", "힌트");
  await page.locator("#hint").click();
  await page.locator("#language").selectOption("zh");
  await sees(page, "#message", /^提示：第 1 行第 1 列/);
  await page.reload();
  await sees(page, "h1", "飞行员兄弟");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh");
});

test("translations have the same blanks as the English", () => {
  const blanks = (text: string) => text.match(/\{\d\}/g)?.sort();
  for (const words of [ko, zh]) {
    for (const [key, text] of Object.entries(en)) {
      assert.deepEqual(blanks(words[key as keyof typeof en]), blanks(text), key);
    }
  }
});

test("the arrows move between tabs", async (t) => {
  const page = await visit(t, link("duel"));
  await page.getByRole("tab", { name: "Set up" }).focus();
  await type(page, "ArrowLeft");
  await sees(page, "[role=tab][aria-selected=true]:focus", "Race");
});

for (const [puzzle, tab, colorScheme] of [
  ["duel", "explain", "dark"],
  ["fridge", "race", "light"],
  ["lights", "setup", "dark"],
  ["pairs", "hunt", "light"],
] as const) {
  test(`${puzzle} and ${tab} fit a phone, and pass axe when ${colorScheme}`, async (t) => {
    const page = await visit(t, link(puzzle, { moves: "1" }), { ...PHONE, colorScheme });
    await page.locator(`#${tab}-tab`).tap();
    await page.locator("#best[data-status=optimal]").waitFor();
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), PHONE.viewport.width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
    assert.deepEqual(
      violations.map(({ help, nodes }) => [help, nodes.map((node) => node.html)]),
      [],
    );
  });
}
