// Turns a learner's JavaScript into a function to call, for Node and for the web page alike.
//
// Calls that the file's top level makes are its author's tests, which would use up the fresh state
// of a load, so they are skipped. To that end the function is found by running as little of the
// file as it takes, and its own text, as `toString` gives it, gets a first statement.
"use strict";

const { FILE, Loader, Unusable } = require("./loader.cjs");

/** @typedef {import("./find.cjs").Found} Found */
/** @typedef {import("./loader.cjs").Load} Load */
/** @typedef {import("./loader.cjs").Surroundings} Surroundings */

/**
 * The function that the code defines under this name, if it does.
 * @param {string} source
 * @param {string} name
 * @param {Surroundings} surroundings
 */
async function define(source, name, surroundings) {
  const loader = new Loader(source, name, surroundings);
  return (await loader.firstDefinition(loader.script.text))?.definition;
}

/**
 * Returns a function that loads the code afresh. It gives a promise only if the top level awaits.
 * @param {string} source
 * @param {string} name of the function to call
 * @param {Surroundings} surroundings more names for the code to see
 * @returns {Promise<{ load: Load, isAsync: boolean }>}
 */
async function prepare(source, name, surroundings) {
  const loader = new Loader(source, name, surroundings);
  const plain = loader.script.text;
  const text = loader.skippingCalls(plain, await loader.firstDefinition(plain));
  const last = await loader.attempt(text);
  // The name may since have been given to another function, such as one that caches the first.
  const final = last ? loader.skippingCalls(text, last) : plain;
  const unused = last && final === text ? [last] : [];
  const load = loader.compile(final);
  return { load: () => unused.pop() ?? load(), isAsync: loader.isAsync };
}

/**
 * Calls a function on the judge's literal. Gives the result as JSON, or `void` and the first argument.
 * @param {Found} found
 * @param {string} input
 */
function answer({ call }, input) {
  const question = JSON.parse(`[${input}]`);
  const result = call(...question);
  return result === undefined ? `void ${spell(question[0])}` : spell(result);
}

/**
 * JSON would turn `NaN` and `Infinity` into `null`, and hide what went wrong.
 * @param {unknown} value
 */
function spell(value) {
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  return JSON.stringify(value) ?? String(value);
}

module.exports = { answer, define, FILE, prepare, Unusable };
