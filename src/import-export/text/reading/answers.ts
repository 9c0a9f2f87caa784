import type { Field, Values } from "../forms/form.ts";
import { htmlOf } from "../html.ts";
import type { Warn } from "../remarks.ts";
import { bare } from "../tidy.ts";
import type { Rating } from "./ratings.ts";

/** The values of a form's fields, as they are found. What cannot be kept as given is named in a warning. */
export class Answers {
  readonly values: Values = {};
  readonly #lists = new Map<Field, string[]>();
  readonly #prose = new Map<string, string[]>();

  /** False if the text was not used. */
  give(field: Field, text: string, source: string, warn: Warn): boolean {
    const { codec } = field;
    const value = codec.read([codec.short ? text.replace(/[.;,]$/, "") : text]);
    if (value === undefined) warn("unreadValue", { text: source });
    else if (codec.repeats) append(this.#lists, field, bare(text));
    else if (!this.#set(field, value)) {
      warn("repeated", { text: source });
      return false;
    }
    return value !== undefined;
  }

  /** False if the number was not used as it stood. */
  rate({ field, value, max, doubtful }: Rating, warn: Warn): boolean {
    const { codec, term } = field;
    const { min, max: most } = codec.range ?? { min: value, max: value };
    const data = { field: [term], value };
    const given = max === undefined ? undefined : codec.fromNumbers?.(0, max);
    const isTrack = typeof codec.initial === "object" && codec.initial !== null;
    if (isTrack && max !== undefined && given === undefined) warn("trackLength", { ...data, value: max });

    const { max: length = most } = (isTrack ? (given ?? codec.initial) : {}) as { max?: number };
    const used = Math.min(Math.max(Math.trunc(value), min), length);
    const stored = codec.fromNumbers?.(used || 0, isTrack ? length : undefined);
    if (!this.#set(field, stored)) {
      warn("repeatedNumber", data);
      return false;
    }
    if (used !== value) warn("outOfRange", { ...data, min, max: length, used });
    else if (doubtful && -value >= min && value !== 0) warn("doubtfulSign", data);
    return used === value;
  }

  write(path: string, paragraph: string): void {
    append(this.#prose, path, paragraph);
  }

  finish(): Values {
    for (const [{ path, codec }, texts] of this.#lists)
      this.values[path] = codec.read(texts) ?? codec.initial;
    for (const [path, paragraphs] of this.#prose) this.values[path] = htmlOf(paragraphs);
    return this.values;
  }

  /** The first value stands. False if this one differs from it. */
  #set({ path }: Field, value: unknown): boolean {
    if (!(path in this.values)) this.values[path] = value;
    const first = this.values[path];
    return typeof first === "object" ? JSON.stringify(first) === JSON.stringify(value) : first === value;
  }
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}
