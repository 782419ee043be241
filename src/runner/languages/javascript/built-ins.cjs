// Undoes what code has done to the globals and the standard classes, so that it can start afresh.
// A new realm for each call would do the same, but a worker cannot make one, and Node's are slow.
"use strict";

const CLASSES = [Array, BigInt, Function, Map, Number, Object, Set, String];

/**
 * Notes the built-ins as they are now. Returns a function that puts them back.
 * @returns {() => void}
 */
function preserveBuiltIns() {
  /** @type {object[]} */
  const objects = [globalThis, JSON, Math, ...CLASSES, ...CLASSES.map((kind) => kind.prototype)];
  keepRemovable(objects);
  const restorers = objects.map(preserve);
  return () => {
    for (const restore of restorers) restore();
  };
}

/** @param {object} object */
function preserve(object) {
  const known = new Set(Reflect.ownKeys(object));
  const values = Object.entries(Object.getOwnPropertyDescriptors(object)).filter(
    ([, property]) => property.writable,
  );
  return () => {
    for (const [key, property] of values) {
      if (Reflect.get(object, key) !== property.value) Reflect.defineProperty(object, key, property);
    }
    for (const key of Reflect.ownKeys(object)) {
      if (!known.has(key)) Reflect.deleteProperty(object, key);
    }
  };
}

/**
 * By default a defined property is there for good, and to define it a second time is an error.
 * @param {object[]} objects
 */
function keepRemovable(objects) {
  /** @type {(property: unknown) => PropertyDescriptor} */
  const removable = (property) => ({ ...Object(property), configurable: true });
  /** @type {(all: unknown) => PropertyDescriptorMap} */
  const allRemovable = (all) =>
    Object.fromEntries(Reflect.ownKeys(Object(all)).map((key) => [key, removable(Object(all)[key])]));
  /** @type {<Definer extends Function>(definer: Definer, place: number, loosen: Function) => Definer} */
  const loosened = (definer, place, loosen) =>
    new Proxy(definer, {
      apply(define, self, given) {
        if (objects.includes(given[0])) given[place] = loosen(given[place]);
        return Reflect.apply(define, self, given);
      },
    });
  Object.defineProperty = loosened(Object.defineProperty, 2, removable);
  Object.defineProperties = loosened(Object.defineProperties, 1, allRemovable);
  Reflect.defineProperty = loosened(Reflect.defineProperty, 2, removable);
}

module.exports = { preserveBuiltIns };
