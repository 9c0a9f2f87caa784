import { DELETE } from "../../shared/changes.ts";
import { asData, type Data, deepClone, isPlainObject, same } from "../../shared/data.ts";
import { refuseUnknownOptions } from "../runtime.ts";

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

export function getProperty(object: unknown, path: string): unknown {
  if (isObject(object) && path in object) return object[path];
  return path.split(".").reduce((value, key) => (isObject(value) ? value[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? path;
  let target = object;
  for (const key of keys) {
    if (!Object.hasOwn(target, key) && target[key] === undefined) target[key] = {};
    const next = target[key];
    if (!isObject(next)) throw new TypeError(`Cannot set "${path}": "${key}" already holds a value`);
    target = next;
  }
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
      isPlainObject(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlainObject(value)) && Object.keys(value).length === 0;
}

export function diffObject(original: Data, other: Data): Data {
  const changed = Object.entries(other).flatMap(([key, value]): [string, unknown][] => {
    if (!isPlainObject(value) || !isPlainObject(original[key]))
      return same(value, original[key]) ? [] : [[key, value]];
    const inner = diffObject(original[key], value);
    return isEmpty(inner) ? [] : [[key, inner]];
  });
  return Object.fromEntries(changed);
}

interface MergeOptions {
  inplace?: boolean;
  overwrite?: boolean;
  insertKeys?: boolean;
  recursive?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  refuseUnknownOptions(options, ["inplace", "overwrite", "insertKeys", "recursive"], "mergeObject");
  const { inplace = true, overwrite = true, insertKeys = true, recursive = true } = options;
  const target = inplace ? original : expandObject(deepClone(original));
  for (const [key, value] of Object.entries(expandObject(other))) {
    const present = key in target && !key.startsWith(DELETE);
    if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
      mergeObject(asData(target[key]), value, { overwrite });
    } else if (present ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}
