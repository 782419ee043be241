// Finds the function to call, whether it is free, exported, or a method of a class `Solution`.
"use strict";

/**
 * @typedef {object} Found
 * @property {Function} definition
 * @property {(...question: unknown[]) => unknown} call
 */

/**
 * The names of the top level whose values `find` needs.
 * @param {string} name
 * @param {Map<string, string>} exports the local name of each export that has another
 */
function namesToTry(name, exports) {
  return [name, exports.get(name) ?? name, "Solution", exports.get("default") ?? name];
}

/**
 * @param {string} name
 * @param {(() => unknown)[]} getters one for each of `namesToTry`
 * @param {unknown} exported `module.exports`
 * @returns {Found | undefined}
 */
function find(name, getters, exported) {
  const [free, renamed, declared, byDefault] = getters.map(read);
  const owners = [exported, declared, Object(exported).Solution, byDefault];
  return (
    asFunction(free) ??
    asFunction(renamed) ??
    owners.map((owner) => asMethod(owner, name)).find(Boolean) ??
    asFunction(byDefault) ??
    asFunction(exported)
  );
}

/**
 * To read a name that is not declared, or not yet, is an error.
 * @param {() => unknown} getter
 */
function read(getter) {
  try {
    return getter();
  } catch {
    return undefined;
  }
}

/**
 * @param {unknown} value
 * @returns {Found | undefined}
 */
function asFunction(value) {
  if (typeof value !== "function" || isClass(value)) return undefined;
  return { definition: value, call: (...question) => value(...question) };
}

/**
 * @param {any} owner an object, or a class
 * @param {string} name
 * @returns {Found | undefined}
 */
function asMethod(owner, name) {
  const needsInstance = owner?.prototype?.[name] || (isClass(owner) && !owner[name]);
  const instance = needsInstance ? read(() => new owner()) : owner;
  const definition = instance?.[name];
  if (typeof definition !== "function") return undefined;
  return { definition, call: (...question) => definition.apply(instance, question) };
}

/**
 * Only a class has a prototype that cannot be replaced.
 * @param {unknown} value
 */
function isClass(value) {
  return Object.getOwnPropertyDescriptor(Object(value), "prototype")?.writable === false;
}

module.exports = { find, namesToTry };
