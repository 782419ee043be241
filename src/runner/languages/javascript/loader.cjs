// Runs a learner's file as the body of a function, so that each load makes its variables anew.
"use strict";

const { preserveBuiltIns } = require("./built-ins.cjs");
const { find, namesToTry } = require("./find.cjs");
const { awaits, endsStatement, guarded, isStrict, parses } = require("./grammar.cjs");
const { asScript } = require("./modules.cjs");

/** @typedef {{ require: (name: string) => unknown } & Record<string, unknown>} Surroundings */
/** @typedef {import("./find.cjs").Found} Found */
/** @typedef {() => Found | Promise<Found>} Load */

/** What stack traces call the learner's file. */
const FILE = "parlor-solution.js";
const FENCE = /^\s*```/;

/** The code cannot be called at all, so no input is to blame. */
class Unusable extends Error {
  /**
   * @param {"fenced" | "syntax" | "missing" | "outside"} reason
   * @param {unknown} [cause] the text that does not parse, or what the top level threw
   */
  constructor(reason, cause) {
    super(reason, { cause });
    this.reason = reason;
  }
}

class Loader {
  /**
   * @param {string} source
   * @param {string} name
   * @param {Surroundings} surroundings
   */
  constructor(source, name, surroundings) {
    /** The one name that the loader puts in the code's sight. */
    this.own = "$parlor";
    while (source.includes(this.own)) this.own += "$";
    this.name = name;
    this.surroundings = surroundings;
    this.script = asScript(source, this.own);
    const { text, isModule } = this.script;
    // Fences happen to parse, as template strings.
    if (FENCE.test(text)) throw new Unusable("fenced");
    if (!parses(text)) throw new Unusable("syntax", text);
    this.isAsync = awaits(text);
    this.isStrict = isModule || this.isAsync || isStrict(text);
    this.restore = preserveBuiltIns();
  }

  /**
   * @param {string} text
   * @returns {Load}
   */
  compile(text) {
    const { own, name, surroundings, script } = this;
    const getters = namesToTry(name, script.exports).map((local) => `()=>${local}`);
    const start = `${this.isStrict ? '"use strict";' : ""}${own}.getters=[${getters}];${script.imports}`;
    const names = [own, "module", "exports", ...Object.keys(surroundings)];
    const body = `${this.isAsync ? "async " : ""}function(){${start}${text}\n}`;
    /** @type {Function} */
    let topLevel;
    try {
      // biome-ignore lint/security/noGlobalEval: running the learner's code is this file's job.
      topLevel = globalThis.eval(`(${names})=>${body}\n//# sourceURL=${FILE}`);
    } catch {
      throw new Unusable("syntax", `"use strict";${text}`);
    }
    return () => this.run(topLevel);
  }

  /** @param {Function} topLevel */
  run(topLevel) {
    this.restore();
    const link = new Link(this.surroundings.require);
    // With a parent, the file does not take itself for the main program.
    const module = { exports: {}, parent: {} };
    const finish = () => {
      link.isLoading = false;
      const found = find(this.name, link.getters, module.exports);
      if (!found) throw new Unusable("missing");
      return found;
    };
    /** @param {unknown} error */
    const recover = (error) => {
      // An assertion on a skipped call is bound to fail.
      if (link.hasSkipped) return finish();
      throw new Unusable("outside", error);
    };
    let running;
    try {
      const surroundings = Object.values(this.surroundings);
      running = topLevel(link, module, module.exports, ...surroundings).call(module.exports);
    } catch (error) {
      return recover(error);
    }
    return this.isAsync ? running.then(finish, recover) : finish();
  }

  /**
   * Runs as little of a text as it takes to define the function, and so none of the tests after it.
   * @param {string} text
   */
  async firstDefinition(text) {
    const names = namesToTry(this.name, this.script.exports);
    const mention = Math.min(...names.map((name) => text.indexOf(name)).filter((at) => at >= 0));
    const lines = [...text.matchAll(/^[\w$]/gm)].map(({ index }) => index);
    for (const end of [0, ...lines.filter((start) => start > mention), text.length]) {
      if (!endsStatement(`${text.slice(0, end)}\n`)) continue;
      const found = await this.attempt(`${text.slice(0, end)}\n;return;${text.slice(end)}`);
      if (found) return found;
    }
    return undefined;
  }

  /** @param {string} text */
  async attempt(text) {
    try {
      return await this.compile(text)();
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} text
   * @param {Found} [found]
   */
  skippingCalls(text, found) {
    const condition = `${this.own}.skips()`;
    const definition = found ? Function.prototype.toString.call(found.definition) : condition;
    if (definition.includes(condition)) return text;
    return text.replaceAll(definition, () => guarded(definition, condition));
  }
}

/** What the loaded code sees of the loader. */
class Link {
  isLoading = true;
  hasSkipped = false;
  /** @type {(() => unknown)[]} */
  getters = [];

  /** @param {Surroundings["require"]} require */
  constructor(require) {
    /** @param {string} name */
    this.import = (name) => ({ ...Object(require(name)), default: require(name) });
    /** @param {string} name */
    const importLater = async (name) => this.import(name);
    this.importLater = Object.assign(importLater, { meta: { url: `file:///${FILE}` } });
  }

  skips() {
    this.hasSkipped ||= this.isLoading;
    return this.isLoading;
  }
}

module.exports = { FILE, Loader, Unusable };
