// Questions about a text that only a parser can answer. The engine's own is asked, by compiling
// variants of the text, so strings, comments and regular expressions are never taken for code.
"use strict";

const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);
/** Where a function's body may begin: after a brace, or after an arrow that has none. */
const OPENING = /\{|=>(?!\s*\{)/g;

/**
 * Whether a text is the body of a function.
 * @param {string} text
 * @param {FunctionConstructor[]} kinds
 */
function parses(text, kinds = [Function, AsyncFunction]) {
  return kinds.some((kind) => {
    try {
      return Boolean(new kind(text));
    } catch {
      return false;
    }
  });
}

/**
 * Whether a statement of the top level can begin after this text. A comment would swallow the `@`.
 * @param {string} text
 */
function endsStatement(text) {
  return parses(text) && !parses(`${text}@`);
}

/**
 * Whether the code between these two texts is in strict mode, which alone forbids `with`.
 * @param {string} before
 */
function isStrict(before, after = "") {
  return parses(before + after) && !parses(`${before}\n;with(0);${after}`);
}

/**
 * Whether a text awaits at its top level. `await (x)` would pass for a call of a function.
 * @param {string} text
 */
function awaits(text) {
  return !parses(text, [Function]) || /^await\b/m.test(text);
}

/**
 * The text of a function or method, made to return 0 at once whenever `condition` holds.
 * @param {string} definition as `toString` gives it
 * @param {string} condition
 */
function guarded(definition, condition) {
  for (const { 0: opening, index } of definition.matchAll(OPENING)) {
    const head = definition.slice(0, index + opening.length);
    const body = definition.slice(head.length);
    if (opening === "=>" && parses(`(${head}0)`)) return `${head}${condition}?0:${body}`;
    for (const [left, right] of [["(", "})"], ["({", "}})"]]) {
      if (opening !== "{" || !parses(left + head + right)) continue;
      const mode = isStrict(left + definition.slice(0, -1), right) ? '"use strict";' : "";
      return `${head}${mode}if(${condition})return 0;${body}`;
    }
  }
  return definition;
}

module.exports = { awaits, endsStatement, guarded, isStrict, parses };
