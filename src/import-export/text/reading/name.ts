import type { Warn } from "../remarks.ts";
import { bare, trimEnd } from "../tidy.ts";
import { standsOut, type Line } from "./lines.ts";

const LONGEST_NAME = 120;
const NOT_A_NAME =
  /^(?:https?|www\.|анкет|заявк|привет|здравствуй|hello|hi\b|application|fate\b|мафия|mafia\b)|:/i;
const ORNAMENTS = " =~*#_-—–═─━|·•★☆✦";

/** Finds the name among the lines above the first label, and warns if another might have been it. */
export function guessName(head: readonly Line[], warn: Warn): Line | undefined {
  const candidates = head.filter(({ text }) => text.length <= LONGEST_NAME && !NOT_A_NAME.test(nameIn(text)));
  const proper = candidates.filter(({ text }) => isCapitalised(text));
  const likely = proper.length > 0 ? proper : candidates;
  const chosen = likely.find(standsOut) ?? likely.at(-1);
  if (chosen && (likely.length > 1 || nameIn(chosen.text).split(" ").length > 5))
    warn("nameGuessed", { name: nameIn(chosen.text) });
  return chosen;
}

export function nameIn(text: string): string {
  let start = 0;
  while (start < text.length && ORNAMENTS.includes(text.charAt(start))) start++;
  return bare(trimEnd(text.slice(start), ORNAMENTS));
}

/** Particles, as in "Тони де Лука", are too short to count. */
function isCapitalised(text: string): boolean {
  return (text.match(/\p{L}{4,}/gu) ?? []).every((word) => /^\p{Lu}/u.test(word));
}
