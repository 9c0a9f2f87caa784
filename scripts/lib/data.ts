export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Objects merge key by key; anything else, lists included, is replaced. */
export function merge(base: Data, over: Data): Data {
  const merged = Object.entries(over).map(([key, value]) => {
    const under = base[key];
    return [key, isData(under) && isData(value) ? merge(under, value) : value];
  });
  return { ...base, ...(Object.fromEntries(merged) as Data) };
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
