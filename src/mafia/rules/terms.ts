/** The words and numbers of the Mafia rulebook. Stored data uses these names. */
import { term, type Term } from "../../lib/words.ts";

export const STATS = ["might", "finesse", "charisma", "wits", "bureaucracy"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STAT_RANGE = { min: -1, max: 3 } as const;
export const STARTING_STATS = [2, 1, 1, 0, -1] as const;
export const STARTING_BUCKS = 1;
export const STARTING_CONTACTS = 1;

export const HEAT_LIMIT = 5;
export const XP_PER_ADVANCE = 5;
export const DEBTS_PER_FAVOUR = 3;
export const DEFAULT_WOUNDS = 3;
export const MOST_WOUNDS = 10;

/** 10 or more, 7 to 9, 6 or less. */
export const BANDS = ["success", "partial", "miss"] as const;
export type Band = (typeof BANDS)[number];

export const STATUSES = ["active", "arrested", "exiled", "retired", "gone", "dead"] as const;
export type Status = (typeof STATUSES)[number];

/** Lowest first. */
export const RANKS = [
  "civilian",
  "associate",
  "soldier",
  "capo",
  "consigliere",
  "underboss",
  "boss",
] as const;
export type Rank = (typeof RANKS)[number];

/** What a move adds to 2d6: its own stat, a stat asked for each time, only its modifier; or it has no roll. */
export const ROLL_KINDS = ["stat", "ask", "flat", "none"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** A `debt` is owed by the character, and a `credit` to them. The card asks which `clock`. */
export const EFFECT_KINDS = ["heat", "bucks", "wounds", "xp", "debt", "credit", "modifier", "clock"] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** Whom an effect falls on: whoever made the move, or whoever it was aimed at. */
export const SUBJECTS = ["self", "target"] as const;
export type Subject = (typeof SUBJECTS)[number];

/** Which later roll a modifier waits for. */
export const SCOPES = ["any", "attack", ...STATS] as const;
export type Scope = (typeof SCOPES)[number];

export function isStat(word: unknown): word is Stat {
  return STATS.some((stat) => stat === word);
}

/** In both languages at once, since people type either whatever theirs is. */
export const STAT_TERMS: Record<Stat, Term> = {
  might: term("Might", "Мощь"),
  finesse: term("Finesse", "Сноровка"),
  charisma: term("Charisma", "Харизма"),
  wits: term("Wits", "Смекалка"),
  bureaucracy: term("Bureaucracy", "Бюрократия"),
};
