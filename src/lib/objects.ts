/** Plain JSON, such as a document's stored data: reading it by path, comparing it, and building it. */

export type Source = Record<string, unknown>;

export function isRecord(value: unknown): value is Source {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(source: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (isRecord(value) ? value[key] : undefined), source);
}

/** A copy with the value in place. `undefined` removes the key. */
export function withValueAt(source: Source, path: string, value: unknown): Source {
  const [key = "", ...rest] = path.split(".");
  const { [key]: old, ...others } = source;
  if (rest.length > 0)
    return { ...source, [key]: withValueAt(isRecord(old) ? old : {}, rest.join("."), value) };
  return value === undefined ? others : { ...source, [key]: value };
}

/** Whether stored data is what was written, given that Foundry trims strings and fills in defaults. */
export function matches(stored: unknown, written: unknown): boolean {
  if (typeof stored === "string" && typeof written === "string") return stored.trim() === written.trim();
  if (Array.isArray(stored) && Array.isArray(written)) {
    return (
      stored.length === written.length && written.every((element, index) => matches(stored[index], element))
    );
  }
  if (isRecord(stored) && isRecord(written))
    return Object.keys(written).every((key) => matches(stored[key], written[key]));
  return stored === written;
}

export interface Difference {
  path: string;
  from: unknown;
  to: unknown;
}

/** Arrays count as single values, since Foundry replaces them whole. */
export function differences(from: unknown, to: unknown, path = ""): Difference[] {
  if (from === to) return [];
  if (!isRecord(from) || !isRecord(to))
    return JSON.stringify(from) === JSON.stringify(to) ? [] : [{ path, from, to }];
  const keys = [...new Set([...Object.keys(from), ...Object.keys(to)])];
  return keys.flatMap((key) => differences(from[key], to[key], path ? `${path}.${key}` : key));
}

/** A record with an entry for each of a list's terms. */
export function byTerm<Term extends string, Value>(
  terms: readonly Term[],
  valueOf: (term: Term) => Value,
): Record<Term, Value> {
  return Object.fromEntries(terms.map((term) => [term, valueOf(term)])) as Record<Term, Value>;
}
