/** Finds the roll and the effects in a move's own words. No pattern here repeats without a limit. */
import { signedText } from "../../import-export/text/forms/codecs.ts";
import type { Values } from "../../import-export/text/forms/form.ts";
import { wordPattern, type Language } from "../../lib/words.ts";
import { effect, type Effect } from "../rules/move.ts";
import { STAT_TERMS, STATS, type EffectKind, type RollKind, type Stat } from "../rules/terms.ts";
import { ROLL_TERMS } from "./terms.ts";

const STAT_WORDS: Record<Stat, RegExp> = {
  might: wordPattern("мощ(?:ь|и|ью)|might"),
  finesse: wordPattern("сноровк~|finesse"),
  charisma: wordPattern("харизм~|charisma"),
  wits: wordPattern("смекалк~|wits"),
  bureaucracy: wordPattern("бюрократи~|bureaucracy"),
};
const ROLL_VERB = "брос(?:ь|ьте|ай|айте|аешь|аете|ает|ают|ок)|кин(?:ь|ьте)|кида~|roll";
const DICE = "2 ?[dдк] ?6";
/** "брось 2d6+Смекалка", "2к6 + 1", "roll +Wits", "брось на мощь" */
export const ROLL = new RegExp(
  `(?<![\\p{L}\\d])(?:(?:${ROLL_VERB}):? )?${DICE}|(?<!\\p{L})(?:${ROLL_VERB})(?= ?\\+ ?\\p{L}| (?:на |with )?(?:мощ|сноровк|харизм|смекалк|бюрократ|might|finesse|charisma|wits|bureaucracy))`,
  "iu",
);
const ANY_STAT = wordPattern("характеристик~|any stat|a stat|stat");

export interface RollWords {
  values: Values;
  start: number;
  end: number;
  /** What is added to the dice, if it is neither a stat nor a number. */
  unknown?: string;
}

export function findRoll(text: string): RollWords | undefined {
  const match = ROLL.exec(text);
  if (!match) return undefined;
  const from = match.index + match[0].length;
  const added =
    /^(?: ?\+ ?| на | with | )?[^.,:;!\n()]{0,50}?(?=[.,:;!\n()]|$| (?:и|and|на|при|on) | 10 ?\+)/iu.exec(
      text.slice(from, from + 70),
    )?.[0] ?? "";
  const stats = STATS.filter((stat) => STAT_WORDS[stat].test(added));
  const modifier = Number(
    /[+\p{Pd}−] ?\d{1,9}(?![\d+])/u
      .exec(added)?.[0]
      .replace(/[\p{Pd}−]/u, "-")
      .replace(" ", "") ?? 0,
  );
  const isUnknown = stats.length === 0 && !ANY_STAT.test(added) && /\+ ?\p{L}/u.test(added);
  const isAsked = stats.length > 1 || isUnknown || ANY_STAT.test(added);
  const roll: RollKind = stats.length === 1 ? "stat" : isAsked ? "ask" : "flat";
  return {
    values: { roll, modifier, ...(roll === "stat" && { stat: stats[0] }) },
    start: match.index,
    end: from + (roll === "flat" && modifier === 0 ? 0 : added.length),
    unknown: isUnknown ? added.trim() : undefined,
  };
}

export function describeRoll(values: Values, language: Language): string {
  const {
    roll = "stat",
    stat = "might",
    modifier = 0,
  } = values as { roll?: RollKind; stat?: Stat; modifier?: number };
  const dice = roll === "stat" ? `2d6 + ${STAT_TERMS[stat][language]}` : ROLL_TERMS[roll][language];
  return modifier === 0 || roll === "none" ? dice : `${dice} ${signedText(modifier)}`;
}

export function valuesOfRoll(summary: string): Values {
  return findRoll(summary)?.values ?? { roll: "none" };
}

const NOUNS: [EffectKind, string][] = [
  ["bucks", "бакс~|bucks?"],
  ["heat", "палев~|heat"],
  ["wounds", "ран[ауы]?|wounds?"],
  ["xp", "опыт~|xp|experience"],
  [
    "modifier",
    "(?:к|на) следующ~ (?:броск~|бросок|ход~|атак~)(?: атаки)?|forward|(?:to|on) (?:your|the) next (?:attack|roll)",
  ],
];
const NOUN_WORDS = NOUNS.map(([kind, words]) => ({ kind, pattern: wordPattern(words) }));
const ANY_NOUN = NOUNS.map(([, words]) => words).join("|");
const SMALL_NUMBERS = ["один|одну|одно|one|a", "два|две|two", "три|three"].map((words) => wordPattern(words));
const AMOUNT = "[+\\p{Pd}−]?\\d{1,2}|один|одну|одно|два|две|три|one|two|three|a";
const GAIN =
  "получи(?:те)?|получаешь|получаете|возьми(?:те)?|отметь(?:те)?|заработай|повысь(?:те)?|take|gain|get|mark";
const LOSE =
  "потеряй(?:те)?|теряешь|теряете|заплати(?:те)?|платишь|потрать(?:те)?|тратишь|отдай(?:те)?|сними(?:те)?|снизь(?:те)?|" +
  "убери(?:те)?|вылечи|lose|pay|spend|remove|reduce|lower|clear|heal";
const LOSES = wordPattern(LOSE);
/** A verb, or a thing with its amount before or after it. */
const STEP = wordPattern(
  `(${GAIN}|${LOSE})|(?:(${AMOUNT}) )?(${ANY_NOUN})(?: (?:на |by )?([+\\p{Pd}−]?\\d{1,2}))?`,
  "g",
);
const HEDGE = wordPattern(
  "если|не|или|либо|можешь|можете|иначе|кажд~|он|она|они|цель|if|not|or|may|can|unless|each|per|he|she|they|don['’]t",
);

/** Only what the text plainly orders is an effect. `unsure` is a sentence that may order one. */
export function findEffects(text: string): { effects: Effect[]; unsure?: string } {
  const effects: Effect[] = [];
  let unsure: string | undefined;
  for (const sentence of text.split(/[.!;\n]/)) {
    let direction = 0;
    // `matchAll` would copy this long pattern for each sentence.
    for (let step = STEP.exec(sentence); step; step = STEP.exec(sentence)) {
      const { 1: verb, 2: before, 3: noun = "", 4: after, index } = step;
      if (verb) {
        direction = LOSES.test(verb) ? -1 : 1;
        continue;
      }
      const words = before ?? after ?? "";
      const sign = /^\+/.test(words) ? 1 : /^[\p{Pd}−]/u.test(words) ? -1 : direction;
      const kind = NOUN_WORDS.find(({ pattern }) => pattern.test(noun))?.kind;
      const around = sentence.slice(Math.max(0, index - 80), index + 40);
      if (!kind || (!words && direction === 0)) continue;
      if (sign === 0 || HEDGE.test(around.replace(/, (?:но|but) .*/iu, ""))) unsure ??= sentence.trim();
      else
        effects.push(
          effect(kind, sign * sizeOf(words), /атак|attack/i.test(noun) ? { scope: "attack" } : {}),
        );
    }
  }
  return { effects, unsure };
}

/** 1 if no amount is given, as in "получи палево". */
export function sizeOf(words: string): number {
  const digits = /\d{1,2}/.exec(words)?.[0];
  return digits ? Number(digits) : Math.max(1, SMALL_NUMBERS.findIndex((number) => number.test(words)) + 1);
}
