/** Finds the roll, the effects and the picks in a move's own words. No pattern here repeats without a limit. */
import type { Values } from "../../import-export/text/forms/form.ts";
import { signed } from "../../lib/numbers.ts";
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
const ANY_OF_OURS = "мощ|сноровк|харизм|смекалк|бюрократ|might|finesse|charisma|wits|bureaucracy";
const ROLL_VERB =
  "(?:(?:сделай|соверши)(?:те)? )?брос(?:ь|ьте|ай|айте|аешь|аете|ает|ают|ок|ить)|кин(?:ь|ьте)|кида\\p{L}{1,4}|" +
  "(?:пройди )?провер(?:ь|ку|ка)|roll";
const LINK = "(?: (?:на|по|с|with|using|your|the dice)){0,2}";
/** "брось 2d6+Смекалка", "2к6 + 1", "roll +Wits", "брось на мощь", "roll Swagger." */
const ROLL = new RegExp(
  `(?<![\\p{L}\\d])(?:(?:(?:${ROLL_VERB}):? )?2 ?[dдк] ?6|(?:${ROLL_VERB})(?=:? ?\\+ ?[\\p{L}\\d%]|:?${LINK} \\(?(?:${ANY_OF_OURS}))|(roll|брось(?:те)?)(?=${LINK}(?: \\p{L}+)?(?:[.:]|$)))`,
  "giu",
);
const NOT_ROLLED =
  /(?<!\p{L})(?:don['’]t|do not|never|no need to|not|не|не нужно|не надо|без|a|the|next|your|that|this|any|следующий) $/iu;
const ADDED =
  /^:?[^.,:;!\n]{0,60}?(?=[.,:;!\n]|$| (?:и|and|on|при|to|чтобы) | на \d| 10 ?\+|(?<=\p{L}) [(\p{Pd}] ?\p{L})/iu;
const ANY_STAT = wordPattern("характеристик~|any stat|a stat|stat");
const STAT_AFTER_NAME = new RegExp(
  `(?:,| \\p{Pd}| ?[([]| (?=\\+)) ?(?:2[dдк]6 ?)?\\+? ?((?:${ANY_OF_OURS})\\p{L}{0,2})[)\\]]?$`,
  "iu",
);

export interface RollWords {
  values: Values;
  start: number;
  end: number;
  /** Something is added to the dice that is neither a stat nor a plain number. */
  isUnsure: boolean;
}

export function findRoll(text: string): RollWords | undefined {
  ROLL.lastIndex = 0;
  for (let match = ROLL.exec(text); match; match = ROLL.exec(text)) {
    const from = match.index + match[0].length;
    const added = ADDED.exec(text.slice(from, from + 80))?.[0] ?? "";
    // With no plus and no stat of ours, only a capital tells "roll Swagger" from "roll over".
    const isOtherSense =
      match[1] !== undefined && !/^(?: with \p{L}+| на \p{L}+|.* \p{Lu}\p{L}+)$/u.test(added);
    if (!isOtherSense && !NOT_ROLLED.test(text.slice(Math.max(0, match.index - 20), match.index)))
      return rollOf(added, match.index, from);
  }
  return undefined;
}

function rollOf(added: string, start: number, from: number): RollWords {
  const stats = STATS.filter((stat) => STAT_WORDS[stat].test(added));
  const number = /[+\p{Pd}−] ?\d{1,9}(?= ?[+)]|$)/u.exec(added)?.[0] ?? "0";
  const modifier = Number(number.replace(/[\p{Pd}−]/u, "-").replace(" ", ""));
  const isUnknown = stats.length === 0 && !ANY_STAT.test(added) && /\p{L}/u.test(added);
  const isAsked = stats.length > 1 || isUnknown || (stats.length === 0 && ANY_STAT.test(added));
  const roll: RollKind = stats.length === 1 ? "stat" : isAsked ? "ask" : "flat";
  // Words that say more than the stat's name are left for the description.
  const isPlain = !isAsked && (added.match(/\p{L}+/gu)?.length ?? 0) <= 2;
  return {
    values: { roll, modifier, ...(roll === "stat" && { stat: stats[0] }) },
    start,
    end: isPlain ? from + added.length : start,
    isUnsure: isUnknown || (stats.length === 1 && /\+.*\+ ?\p{L}| (?:or|или) /u.test(added)),
  };
}

/** "Shakedown (Might)", "Наезд, +Мощь" */
export function statAfterName(heading: string): { name: string; stat?: Stat } {
  const match = STAT_AFTER_NAME.exec(heading.slice(0, 200));
  const stat = STATS.find((each) => STAT_WORDS[each].test(match?.[1] ?? ""));
  return match && stat ? { name: heading.slice(0, match.index).trim(), stat } : { name: heading };
}

export function describeRoll(values: Values, language: Language): string {
  const {
    roll = "stat",
    stat = "might",
    modifier = 0,
  } = values as { roll?: RollKind; stat?: Stat; modifier?: number };
  const dice = roll === "stat" ? `2d6 + ${STAT_TERMS[stat][language]}` : ROLL_TERMS[roll][language];
  return modifier === 0 || roll === "none" ? dice : `${dice} ${signed(modifier)}`;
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
const SMALL_NUMBERS = ["один|одну|одно|one|a", "два|две|двух|two", "три|трех|three", "четыре|four"].map(
  (words) => wordPattern(words),
);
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
  "если|не|или|либо|можешь|можете|иначе|кажд~|когда|пока|против|чтобы|выбер~|выбир~|if|not|or|may|can|unless|each|" +
    "every|per|when|while|until|against|from|instead|choose|pick|don['’]t|" +
    // Another time, or another person.
    "следующий раз|потом|позже|завтра|через|после|в конце|напарник~|союзник~|за (?:него|нее|них)|" +
    "next time|later|tomorrow|after|at the end|every(?:one|body)|all(?:y|ies)|for (?:him|her|them)",
);
/** All that may stand between the start of a clause and an order, or between an order and its amount. */
const ONLY_FILLERS = new RegExp(
  "^(?:[ ,:(—–]|(?:you|also|then|and|but|still|must|immediately|an|another|additional|extra|ты|вы|себе|также|затем|" +
    "сразу|ещё|еще|и|но|а|зато|при этом|дополнительн\\p{L}+)(?!\\p{L}))*$",
  "iu",
);
const LONGEST_SENTENCE = 600;
const BUT = /, (?:но|but) /iu;
const CLAUSE_BREAK = /[,:(—–]| (?:и|но|а|but|and(?= you )) /giu;
/** What may follow an effect in its clause: nothing, or what it is for. */
const PLAIN_END = /^(?: ?[,:)(—–]| (?:и|но|а|and|but|за|for|to the|as) |\s*$| \p{Ll}+у(?!\p{L}))/iu;

const CONDITION = wordPattern("если|можешь|можете|хочешь|if|unless|you may|you can");
const CIRCUMSTANCE = wordPattern(
  "^(?:при|во?|для|ради|на|за|без|по|со?|раз|to|should|in|on|for|with|without|once|provided|assuming|~ly)",
);
const ALTERNATIVE = wordPattern("^ ?(?:или|либо|or|alternatively)");
/** "Snake eyes, take 2 wounds": a clause that no conjunction joins to the order. */
const LEAD_CLAUSE = new RegExp(
  `^([^,:—–]{1,80})[,:—–] (?:ты |you )?(?:(?:${GAIN}|${LOSE})(?!\\p{L})|[+−-]\\d)`,
  "iu",
);

/** Whether the sentences around this one, or its own opening, may set a condition on what it orders. */
export function isConditional(sentences: readonly string[], index: number): boolean {
  const [, lead = ""] = LEAD_CLAUSE.exec(sentences[index] ?? "") ?? [];
  // A result's first clause tells what happens, but a later one may name another result.
  const mayLimit = index > 0 || CIRCUMSTANCE.test(lead);
  return (
    CONDITION.test(sentences[index - 1] ?? "") ||
    ALTERNATIVE.test(sentences[index + 1] ?? "") ||
    (mayLimit && !ONLY_FILLERS.test(lead) && effectsIn(lead)?.length === 0)
  );
}

/** Only what the text plainly orders the mover is an effect. `unsure` is a sentence that may order one. */
export function findEffects(text: string): { effects: Effect[]; unsure?: string } {
  const sentences = text.split(/[.!;\n]/).map((sentence, index, all) => {
    const effects = effectsIn(sentence);
    return { sentence, effects: effects?.length && isConditional(all, index) ? null : effects };
  });
  return {
    effects: sentences.flatMap(({ effects }) => effects ?? []),
    unsure: sentences.find(({ effects }) => !effects)?.sentence.trim(),
  };
}

/** Null if any of the sentence's effects is in doubt. */
function effectsIn(sentence: string): Effect[] | null {
  if (sentence.length > LONGEST_SENTENCE) return null;
  const effects: Effect[] = [];
  let [direction, end, isOrder] = [0, 0, false];
  // `matchAll` would copy this long pattern for each sentence.
  STEP.lastIndex = 0;
  for (let step = STEP.exec(sentence); step; step = STEP.exec(sentence)) {
    const { 0: whole, 1: verb, 2: before, 3: noun = "", 4: after, index } = step;
    const gap = sentence.slice(end, index);
    const clause = gap.split(CLAUSE_BREAK).at(-1) ?? "";
    end = index + whole.length;
    if (verb) {
      // In "he pays and you take" the order is the mover's; in "they run and take" it is not.
      const isMovers =
        ONLY_FILLERS.test(clause) ||
        /^you .* and $/i.test(clause.trimStart()) ||
        (isOrder && clause.endsWith(" and "));
      [direction, isOrder] = [LOSES.test(verb) ? -1 : 1, isMovers];
      continue;
    }
    const words = before ?? after ?? "";
    const signs = /^\+/.test(words) ? 1 : /^[\p{Pd}−]/u.test(words) ? -1 : 0;
    const kind = NOUN_WORDS.find(({ pattern }) => pattern.test(noun))?.kind;
    const isOrdered = isOrder && ONLY_FILLERS.test(gap);
    if (!kind || (!words && !(direction && gap.length < 20 && !/[,:]/.test(gap)) && !isOrdered)) continue;
    const isPlain = isOrdered || (signs !== 0 && ONLY_FILLERS.test(clause) && (isOrder || direction === 0));
    // A "but" cuts off the hedges of the other half, unless that half is a condition.
    const earlier = sentence.slice(0, index);
    const own = `${/если|if /i.test(earlier) ? earlier : earlier.split(BUT).at(-1)}${sentence.slice(index).split(BUT)[0]}`;
    const isContrary = isOrdered && signs > 0 && direction < 0;
    if (!isPlain || isContrary || HEDGE.test(own) || !PLAIN_END.test(sentence.slice(end))) return null;
    effects.push(
      effect(
        kind,
        (signs || direction) * sizeOf(words),
        /атак|attack/i.test(noun) ? { scope: "attack" } : {},
      ),
    );
  }
  return effects;
}

/** 1 if no amount is given, as in "получи палево". */
function sizeOf(words: string): number {
  const digits = /\d{1,2}/.exec(words)?.[0];
  return digits ? Number(digits) : Math.max(1, SMALL_NUMBERS.findIndex((number) => number.test(words)) + 1);
}

export interface Pick {
  /** Infinity for all that there are. */
  count: number;
  at: number;
  /** "Ask 2" may mean any two questions, but "choose 2" is of a list. */
  needsList?: boolean;
  /** "Up to 2" or "the GM chooses", which a card cannot offer. */
  isUnusual?: boolean;
  /** "One more" than a wider result gives. */
  isAdded?: boolean;
}

const COUNT = "\\d|один|одну|одно|одного|два|две|двух|три|трех|четыре|one|two|three|four";
const ALL = "оба|обе|все(?: три| четыре)?|both|all(?: three| four| \\d)?";
const CHOOSE = "выбер~|выбира~|выбрать|chooses?|picks?|selects?";
const PICK = wordPattern(
  `(?:(${CHOOSE})|ask|зада(?:й|йте|ешь|ть)|спроси~)(?: (?:the (?:gm|mc)|them|мастеру|ведущему|мц|only|just|any|только|лишь|любые|любой))?` +
    `(?: (up to|до|at least|еще|an? (?:additional|extra)|another))?` +
    `(?: (${COUNT}|${ALL})(?!\\+)( more| additional| дополнительн~| (?:or|или) (?:${COUNT}|more|both)|[-–]\\d)?|(?= ?:| (?:from|из) |\\.?$))|` +
    `(${COUNT}) (?:на выбор|из списка|из следующ~|of the following|of these|from the list)`,
);
const BARE_COUNT = wordPattern(
  `^(?:you get |get |только |лишь |only |just )?(${COUNT}|${ALL})(?: вопрос~| вариант~| questions?| options?)?(?=[.:;]?$)`,
);

/** With `afterAnother`, a bare count is a pick too, as in "On a 10+, choose 2. On a 7–9, one." */
export function pickIn(whole: string, { afterAnother = false } = {}): Pick | undefined {
  // "(choose wine or cigars)" is an aside.
  const text = whole.slice(0, 1000).replace(/\([^()]*\)/g, (aside) => " ".repeat(aside.length));
  const {
    1: verb,
    2: before = "",
    3: stated,
    4: after = "",
    5: listed,
    index: at = 0,
  } = PICK.exec(text) ?? ({} as Partial<RegExpExecArray>);
  const count = stated ?? listed ?? (verb ? "" : afterAnother ? BARE_COUNT.exec(text)?.[1] : undefined);
  if (count === undefined) return undefined;
  return {
    count: /^(?:об|вс|both|all)/i.test(count) ? Infinity : sizeOf(count),
    at,
    needsList: verb !== undefined || listed !== undefined,
    isUnusual: /[ею]т$|s$/i.test(verb ?? "") || /up|до$|least/i.test(before) || /or |или|[-–]/i.test(after),
    isAdded: /ещ|add|extra|another|^ more|дополн/i.test(before + after),
  };
}
