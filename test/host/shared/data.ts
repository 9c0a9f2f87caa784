export type Data = Record<string, unknown>;

/** A document as the server keeps it: JSON that no data model has seen. */
export interface Stored extends Data {
  _id: string;
}

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

export function asStored(value: unknown): Stored[] {
  return Array.isArray(value) ? (value as Stored[]) : [];
}

/** Copies plain objects, arrays and dates. As in Foundry, any other object is passed by reference. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (!isPlainObject(original)) return original;
  const copy: Data = {};
  for (const key of Object.keys(original)) copy[key] = deepClone(original[key]);
  return copy as T;
}

export function throughJson<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}

export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return Object.is(a, b) || a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_CHARACTERS.charAt(Math.random() * ID_CHARACTERS.length)).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
