// Calls a learner's JavaScript function: `harness.cjs check|once|resident FILE FUNCTION ARITY`.
// The protocol is described in `runner/resident.rs`.
"use strict";

const fs = require("node:fs");
const { dirname } = require("node:path");
const { Readable } = require("node:stream");
const { answer, define, FILE, prepare, Unusable } = require("./solution.cjs");

const INPUT = "../input";
const OUTPUT = "../output";
const UNUSABLE = 78;
const LINE_FEED = 10;
const STANDARD_INPUT = [0, "/dev/stdin"];
const READING = /\b(stdin|readFileSync|readSync)\b/;

// The learner's code is given other versions of some of these.
const { exit } = process;
const { readFileSync, readSync, writeSync } = fs;

const [mode, path = "", name = "", arity] = process.argv.slice(2);
const source = readFileSync(path, "utf8");
const surroundings = { require, __filename: path, __dirname: dirname(path) };

/** Keeps the code off the pipes of the protocol. */
function seclude() {
  for (const name of ["log", "debug", "info", "table", "dir"]) Reflect.set(console, name, () => {});
  Object.defineProperty(process, "stdout", { value: { write: () => true } });
  Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from([]), { fd: 0 }) });
  /** @type {(file: string | number, encoding?: BufferEncoding) => string | Buffer} */
  const readInput = (file, encoding) =>
    readFileSync(STANDARD_INPUT.includes(file) ? INPUT : file, encoding);
  Reflect.set(fs, "readFileSync", readInput);
  process.exit = () => {
    throw new Error("process.exit was called");
  };
}

/** A whole program may well have a helper of the same name, but then with other parameters. */
async function isFunction() {
  const mayRead = READING.test(source);
  try {
    const definition = await define(source, name, surroundings);
    if (definition) return !mayRead || definition.length === Number(arity);
    if (!mayRead) await (await prepare(source, name, surroundings)).load();
  } catch (error) {
    // Any other fault is told in full by the first call.
    return !mayRead && error instanceof Unusable && error.reason !== "missing";
  }
  return !mayRead;
}

/**
 * An error with the part of its stack that is in the learner's file.
 * @param {unknown} error
 */
function trace(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack.split("\n").filter((line) => line.includes(`${FILE}:`));
  return [String(error), ...frames].join("\n").replaceAll(FILE, () => path);
}

/** @param {InstanceType<typeof Unusable>} refusal */
function excuse({ reason, cause }) {
  if (reason === "outside") return `the code outside \`${name}\` fails: ${trace(cause)}`;
  if (reason === "fenced") return "the lines of three backticks are Markdown, not JavaScript";
  return reason === "missing" ? `the code defines no function \`${name}\`` : "it has a syntax error";
}

/** @type {Awaited<ReturnType<typeof prepare>> | undefined} */
let code;

/** @param {number} answers */
async function runCase(answers) {
  try {
    code ??= await prepare(source, name, surroundings);
    writeSync(answers, `${answer(await code.load(), readFileSync(INPUT, "utf8"))}\n`);
    return 0;
  } catch (error) {
    writeSync(2, `${error instanceof Unusable ? excuse(error) : trace(error)}\n`);
    return error instanceof Unusable ? exit(UNUSABLE) : 1;
  }
}

function isAskedAgain() {
  const byte = Buffer.alloc(1);
  while (readSync(0, byte) > 0) if (byte[0] === LINE_FEED) return true;
  return false;
}

async function main() {
  seclude();
  if (mode === "check") {
    writeSync(1, (await isFunction()) ? "\nfunction" : "\nprogram");
    return 0;
  }
  const answers = fs.openSync(OUTPUT, "a");
  if (mode === "once") return runCase(answers);
  writeSync(1, "\nparlor 0\n");
  while (isAskedAgain()) writeSync(1, `\nparlor ${await runCase(answers)}\n`);
  return 0;
}

main().then(exit);
