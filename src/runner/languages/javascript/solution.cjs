// Turns a learner's JavaScript into calls of its `solution`, for Node and for the web page alike.
"use strict";

/** @typedef {(...question: unknown[]) => unknown} Solution */
/** @typedef {(body: string, parameters: string[]) => Function} Compile */

/** The code cannot be called at all, so no input is to blame. */
class Unusable extends Error {
  /** @override */
  toString() {
    return this.message;
  }
}

/**
 * Returns a function that calls the code's `solution` on the judge's literal, with fresh state.
 * @param {string} source
 * @param {Compile} compile gets a body that has one line more at its top than the source
 * @param {Record<string, unknown>} surroundings more names for the code to see
 * @returns {(input: string) => string}
 */
function prepare(source, compile, surroundings, name = "solution") {
  const builtIns = new Set(Object.getOwnPropertyNames(globalThis));
  const strict = /^\s*["']use strict["']/.test(source) ? '"use strict";' : "";
  const offer = `offer(() => typeof ${name} === "function" && ${name});`;
  const calls = new RegExp(`(?<!function\\s+|[.\\w$])${name}(?=\\s*\\()`, "g");
  const code = source.replace(/^#!/, "//").replace(calls, `unlessLoading(${name})`);
  const names = ["offer", "unlessLoading", "module", "exports", ...Object.keys(surroundings)];
  // The file becomes the body of a function, so that each call makes its variables anew.
  const topLevel = compile(`${strict}${offer}\n${code}`, names);
  return (input) => {
    try {
      const values = JSON.parse(`[${input}]`);
      const result = load(topLevel, Object.values(surroundings))(...values);
      return result === undefined ? `void ${JSON.stringify(values[0])}` : JSON.stringify(result);
    } finally {
      // An assignment to an undeclared variable makes a global.
      const added = Object.getOwnPropertyNames(globalThis).filter((name) => !builtIns.has(name));
      for (const name of added) Reflect.deleteProperty(globalThis, name);
    }
  };
}

/**
 * Runs the top level. Its own calls of `solution` are its author's tests, and are skipped.
 * @param {Function} topLevel
 * @param {unknown[]} surroundings
 * @returns {Solution}
 */
function load(topLevel, surroundings) {
  let [isLoading, hasTests] = [true, false];
  /** @type {() => Solution | false} */
  let find = () => false;
  /** @param {typeof find} finder */
  const offer = (finder) => {
    find = finder;
  };
  /** @param {Solution} solution */
  const unlessLoading = (solution) => {
    hasTests ||= isLoading;
    return isLoading ? () => 0 : solution;
  };
  try {
    topLevel(offer, unlessLoading, { exports: {} }, {}, ...surroundings);
  } catch (error) {
    // An assertion on a sample is bound to fail here.
    if (!hasTests) throw new Unusable(`the code outside \`solution\` fails: ${error}`);
  }
  isLoading = false;
  const solution = find();
  if (!solution) throw new Unusable("the code defines no function `solution(board, r, c)`");
  return solution;
}

module.exports = { prepare, Unusable };
