import { DELETE, REPLACE } from "../../shared/changes.ts";
import { type Data, isPlainObject } from "../../shared/data.ts";
import { deprecated, runtime } from "../runtime.ts";

export class ForcedDeletion {
  readonly hostOperator = DELETE;
}

export class ForcedReplacement {
  constructor(readonly hostValue: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Changes as the running generation spells them, turned into the form that travels. */
export function encodeOperators(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (value instanceof ForcedDeletion) return [DELETE + key, null];
    if (value instanceof ForcedReplacement) return [REPLACE + key, value.hostValue];
    const prefixed = key.startsWith(DELETE) || key.startsWith(REPLACE);
    if (prefixed && runtime.generation >= 14) deprecated(`The update key "${key}"`);
    if (key.startsWith(DELETE) && value !== null)
      throw new Error(`The deletion key "${key}" must be set to null`);
    return [key, isPlainObject(value) ? encodeOperators(value) : value];
  });
  return Object.fromEntries(entries);
}

export function decodeOperators(changes: Data): Data {
  if (runtime.generation < 14) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] =>
    key.startsWith(DELETE)
      ? [key.slice(DELETE.length), new ForcedDeletion()]
      : [key, isPlainObject(value) ? decodeOperators(value) : value],
  );
  return Object.fromEntries(entries);
}
