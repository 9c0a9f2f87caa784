import { asData, type Data, deepClone, isPlainObject, same } from "./data.ts";

// Between client and server, both generations spell deletion and replacement as generation 13 does.
export const DELETE = "-=";
export const REPLACE = "==";

/** Merges objects and replaces everything else whole, arrays included. Mutates and returns `target`. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith(DELETE)) Reflect.deleteProperty(target, key.slice(DELETE.length));
    else if (key.startsWith(REPLACE)) target[key.slice(REPLACE.length)] = deepClone(value);
    else if (isPlainObject(value)) target[key] = applyChanges(asData(target[key]), value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** Makes `target` equal to `next` and keeps its objects and arrays, as Foundry does with a source. */
export function overwrite(target: Data, next: Data): void {
  for (const key of Object.keys(target)) if (!(key in next)) Reflect.deleteProperty(target, key);
  for (const [key, value] of Object.entries(next)) {
    const old = target[key];
    if (isPlainObject(old) && isPlainObject(value)) overwrite(old, value);
    else if (Array.isArray(old) && Array.isArray(value)) old.splice(0, Infinity, ...(value as unknown[]));
    else target[key] = value;
  }
}

/** The changes that turn `before` into `after`, plus any unchanged value whose path is in `forced`. */
export function changesBetween(before: Data, after: Data, forced: Data = {}): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, next] = [before[key], after[key]];
    if (next === undefined) {
      if (old !== undefined) changes[DELETE + key] = null;
    } else if (isPlainObject(old) && isPlainObject(next)) {
      const inner = changesBetween(old, next, asData(forced[key]));
      if (Object.keys(inner).length > 0) changes[key] = inner;
    } else if (key in forced || !same(old, next)) changes[key] = deepClone(next);
  }
  return changes;
}
