// An ES module as the body of a function, which, unlike a module, can be run again and again.
// Only `import` and `export` themselves are touched, and every line keeps its number.
"use strict";

const { endsStatement, parses } = require("./grammar.cjs");

/**
 * @typedef {object} Script
 * @property {string} text
 * @property {string} imports the statements that must run first
 * @property {Map<string, string>} exports the local name of each export that has another
 * @property {boolean} isModule
 */

const NAME = String.raw`[\p{ID_Continue}$]+`;
const KEYWORD = /\b(import|export)\b/g;
const IMPORT = /^import\s*(?:([^'"();]*?)\s*from\s*)?(["'][^"'\n]*["'])(?:\s*with\s*\{[^}]*\})?/;
const EXPORT_LIST = /^export\s*\{([^}]*)\}/;
const EXPORT_DECLARATION = RegExp(
  String.raw`^export\s+default\s+(?=(?:async\s+)?(?:function[\s*]+|class\s+(?!extends\b))(${NAME}))`,
  "u",
);
const EXPORT = /^export\b(\s+default\b)?/;
const IMPORT_EXPRESSION = /\bimport(?=\.meta\b)|(?<=\bawait\s+)import(?=\s*\()/g;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;

/**
 * @param {string} source
 * @param {string} own a name that the source does not use. `own.import` must load a module
 * @returns {Script}
 */
function asScript(source, own) {
  const text = source.replace(/^\uFEFF?#!/, "//").replace(IMPORT_EXPRESSION, `${own}.importLater`);
  /** @type {Script} */
  const script = { text, imports: "", exports: new Map(), isModule: false };
  if (parses(text)) return script;
  script.text = "";
  let taken = 0;
  for (const { index } of text.matchAll(KEYWORD)) {
    const before = script.text + text.slice(taken, index);
    const found = index >= taken && endsStatement(before) && take(text.slice(index), script, own);
    if (!found) continue;
    const [words, replacement = ""] = found;
    script.text = `${before};${replacement}${words.replace(/[^\n]/g, "")}`;
    script.isModule = true;
    taken = index + words.length;
  }
  script.text += text.slice(taken);
  return script;
}

/**
 * Notes the import or export that a text begins with. Returns its words, and what replaces them.
 * @param {string} text
 * @param {Script} script
 * @param {string} own
 * @returns {[string, string?] | undefined}
 */
function take(text, script, own) {
  let match = IMPORT.exec(text);
  if (match) {
    script.imports += `const ${patternOf(match[1] ?? "")}=${own}.import(${match[2]});`;
    return [match[0]];
  }
  match = EXPORT_LIST.exec(text);
  if (match) {
    for (const item of (match[1] ?? "").replace(COMMENT, "").split(",")) {
      const [local = "", exported = local] = item.trim().split(/\s+as\s+/);
      script.exports.set(exported, local);
    }
    return [match[0]];
  }
  match = EXPORT_DECLARATION.exec(text);
  if (match) {
    script.exports.set("default", match[1] ?? "");
    return [match[0]];
  }
  match = EXPORT.exec(text);
  if (match?.[1]) script.exports.set("default", `${own}default`);
  return match ? [match[0], match[1] && `const ${own}default=`] : undefined;
}

/**
 * `fs, { a as b }` as `{default:fs,a:b}`, and `* as all` as `{...all}`.
 * @param {string} clause
 */
function patternOf(clause) {
  const fields = clause
    .replace(COMMENT, "")
    .replace(RegExp(`^${NAME}`, "u"), "default:$&")
    .replace(/\*\s*as\s/, "...")
    .replace(/\sas\s/g, ":");
  return `{${fields.replace(/[\s{}]/g, "")}}`;
}

module.exports = { asScript };
