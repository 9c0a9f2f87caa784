import { Refusal } from "../refusal.ts";
import { t } from "../text.ts";

/** A small whole number, with any kind of sign before it. */
export function integerIn(word: string): number | undefined {
  const [, sign, digits] = /^([+\p{Pd}−]?)(\d{1,2})$/u.exec(word) ?? [];
  if (digits === undefined) return undefined;
  return sign === "" || sign === "+" ? Number(digits) : 0 - Number(digits);
}

/** Each list of localisation keys fills a slot with the words that would have been understood. */
export function notUnderstood(key: string, word: string, expected: Record<string, string[]>): Refusal {
  const lists = Object.entries(expected).map(([slot, keys]) => [
    slot,
    keys.map((each) => t(each).toLowerCase()).join(", "),
  ]);
  return new Refusal(key, { word, ...(Object.fromEntries(lists) as Record<string, string>) });
}
