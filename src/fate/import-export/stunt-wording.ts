/** Reads a stunt's sentence: the guide's patterns, those of Fate Accelerated, and this system's own. */
import type { Values } from "../../import-export/text/forms/form.ts";
import { bare, capitalised, trimEnd } from "../../import-export/text/tidy.ts";
import { wordPattern } from "../../lib/words.ts";
import { shapeOf, STUNT_BOUNDS, type StuntEffect } from "../rules/stunts.ts";
import type { Action, Approach, Severity } from "../rules/terms.ts";

const APPROACHES: Record<Approach, RegExp> = {
  careful: wordPattern("аккуратн~|осторожн~|careful~"),
  flashy: wordPattern("эффектн~|flash(?:y|ily)"),
  quick: wordPattern("проворн~|quick~"),
  forceful: wordPattern("сильн~|силой|forceful~"),
  clever: wordPattern("умн~|clever~"),
  sneaky: wordPattern("хитр~|sneak(?:y|ily)"),
};

/** Each takes in the object that usually follows it, so that what is left is the circumstance. */
const ACTIONS: Record<Action, RegExp> = {
  overcome: wordPattern("преодол~(?: препятств~| его)?|overcom~(?: (?:an )?obstacles?| it)?"),
  advantage: wordPattern("созда~ преимуществ~|creat~ (?:an )?advantages?"),
  attack: wordPattern("атак~|attack~"),
  defend: wordPattern("защи[тщ]~|defen[dcs]~"),
};

const SEVERITIES: Record<Severity, RegExp> = {
  mild: wordPattern("легк~ последств~|mild consequence"),
  moderate: wordPattern("средн~ последств~|moderate consequence"),
  severe: wordPattern("(?:тяжел|серьезн)~ последств~|severe consequence"),
};

const TIMES = [
  "единожды|однажды|один раз|once|one time",
  "дважды|два раза|twice|two times",
  "трижды|три раза|thrice|three times",
  "четырежды|четыре раза|four times",
  "пять раз|five times",
];
const COUNTS = TIMES.map((words) => wordPattern(words));
const USES = wordPattern(
  `(${TIMES.join("|")}|\\d{1,3} (?:раза?|times?)|раз) (?:за|в|per|an?|each) (?:game |игров~ )?` +
    "(эпизод|episode|сесси~|встречу|игру|партию|приключение|сценарий|день|квест|сцену|бой|session|scene|conflict|scenario|adventure|day|game)",
);
const NUMBER = /\+ ?(\d{1,3})|(?<!\d)(\d{1,3}) (?:сдвиг|shift)/iu;
const PLUS = /\+ ?\d/;
const CAN = wordPattern("могу|может|I can|I may");
const WHEN = wordPattern("(?:в случае, )?если|когда|when|if");
const ANY_DEED = wordPattern("действую|act");
const PASSIVE = wordPattern("пассивн~ сопротивлени~|passive opposition");
const INSTEAD = wordPattern("вместо|instead|in place of");
const JOINS = /(?:^[,/] ?|(?:^|,? )(?:or|and|или|и|либо) (?:\p{L}+ )?)$/iu;
const COST = wordPattern("fate points?|жетон~|очк~ судьбы");
/** Fate Core's "+2 to Lore". */
const SKILL = /(?:to|with|using|use|к) (?!Attack|Defen|Overcom|Creat|Атак|Защит|Преодол|Созда)\p{Lu}/u;
const SIGNED = /(?<![\p{L}\d])[+−–-]\d/gu;
const NOT_MINE = wordPattern(
  "не (?:получаю|могу)|(?:never|not|don['’]t) get|получают|даю|дать|(?:союзник|напарник|враг|противник)(?:[уи]|ам)?|" +
    "(?:give|grant)s? (?!me)~|(?:all(?:y|ies)|enem(?:y|ies)|opponents?|they) (?:~ ){0,4}(?<!I )(?:get|gain)s?",
);
const AT_ME = wordPattern(
  "атаку(?:е|ю)т меня|меня (?:~ )?атаку(?:е|ю)т|attacks? me|(?:am|when) (?:~ )?attacked",
);
const EXCEPT = wordPattern("кроме|except|other than");
const LONGEST_TYPICAL = 600;
const CONSEQUENCE = wordPattern("последств~|consequence");

/** The first effect whose words are all there is the stunt's. */
const SIGNS: [StuntEffect, ...RegExp[]][] = [
  [
    "cancelAttack",
    USES,
    wordPattern("(?:успешн|отмен)~ (?:~ )?атак~|(?:successful|cancel an?) (?:~ )?attack"),
    wordPattern("меня|мне|me"),
  ],
  ["fact", USES],
  ["defendTraps", PASSIVE, INSTEAD, ACTIONS.defend],
  ["trap", PASSIVE, wordPattern("следующего хода|next turn")],
  [
    "aspect",
    wordPattern("автоматически|без броска|automatically|without (?:a )?roll~"),
    wordPattern("созда~|creat~"),
  ],
  ["heal", CONSEQUENCE, wordPattern("ячейку ниже|смягч~|slot down|one slot")],
  [
    "wound",
    wordPattern("(?:легк|средн|тяжел|серьезн)~ последств~|(?:mild|moderate|severe) consequence"),
    ACTIONS.attack,
  ],
  ["counter", wordPattern("усилени~|boost"), wordPattern("сдвиг~|shifts?"), ACTIONS.defend],
  ["winTie", wordPattern("ничь~|ties?"), wordPattern("успех~|success")],
  [
    "extraInvoke",
    wordPattern("(?:еще один|дополнительн~) бесплатн~|(?:one more|extra|additional) free invo~"),
  ],
  ["bonus", PLUS],
];

const REASONS = [
  /^(?:я — )?«([^»]{1,300})», поэтому /iu,
  /^(?:благодаря аспекту|thanks to) [«“"]([^»”]{1,300})[»”"],? /iu,
  /^(?:я(?: ?\p{Pd})? )?(.{1,300}?)(?:,| \p{Pd})? поэтому,? /iu,
  /^(?:так как|поскольку|потому что)(?: я(?: ?\p{Pd})?)? ([^,]{1,300}), /iu,
  /^(?:because|since)(?: I am| I['’]m| I)?(?: an?| the)? ([^,]{1,300}), /iu,
  /^(?:I am|I['’]m|I)(?: an?| the)? (.{1,300}?), (?:so|therefore),? /iu,
];
/** Where the fixed words of an effect with no roll end. */
const FIXED_END =
  /(?:next turn|without a roll|on me|по мне|сопротивлением \+\d|их пассивного сопротивления|their passive opposition)/giu;

export interface Wording {
  values: Values;
  /** False if the sentence follows none of the patterns. */
  isUsual: boolean;
  /** A bonus names several approaches, more than two actions, something in place of them, or a cost. */
  isScopeUnsure: boolean;
  /** The words that limit its uses, if they do so by something other than the episode. */
  otherPeriod?: string;
  /** Its bonus or number of uses as written, if no stunt can have it. */
  outOfRange?: number;
}

export function readWording(sentence: string): Wording {
  const reason = REASONS.map((pattern) => pattern.exec(sentence)).find(Boolean);
  const body = sentence.slice(reason?.[0].length ?? 0);
  const [likeliest = "custom"] = SIGNS.find(([, ...signs]) => signs.every((sign) => sign.test(body))) ?? [];
  const effect = likeliest === "bonus" && !isPlainBonus(body) ? "custom" : likeliest;
  const { parameters, action: onlyAction } = shapeOf(effect);
  const uses = USES.exec(body);
  const number = parameters.includes("uses") ? usesIn(uses?.[1] ?? "") : amountIn(body);
  const kept = Math.min(Math.max(number, STUNT_BOUNDS.min), STUNT_BOUNDS.max);
  const deeds = deedsIn(body);
  const action = onlyAction ?? deeds[0]?.word ?? null;
  const deedEnd = parameters.includes("approach")
    ? onlyAction
      ? endOf(ACTIONS[onlyAction], body)
      : deeds.at(-1)?.end
    : undefined;
  // In "атакую сильного врага" the word is no approach; in "атакую Сильным подходом" it is.
  const approaches = found(APPROACHES, /подход|approach/i.test(body) ? body : body.slice(0, deedEnd));
  const later = approaches.length === 0 && found(APPROACHES, body).length > 0;
  const isScopeUnsure =
    parameters.includes("approach") &&
    (approaches.length > 1 ||
      (!onlyAction && deeds.length > 2) ||
      COST.test(body) ||
      (approaches.length === 0 && (later || !action || SKILL.test(body))));

  const read = {
    approach: approaches.length === 1 ? approaches[0]?.word : null,
    action: onlyAction ?? (deeds.length <= 2 ? action : null),
    amount: kept,
    uses: kept,
    severity: found(SEVERITIES, body)[0]?.word ?? "mild",
    creates: /[«“"„]([^«»“”"„]{1,200})[»”"“]/.exec(body)?.[1]?.replace(/^…$/, "") ?? "",
    benefit: benefitIn(body, uses),
  };
  const values: Values = { effect, aspect: capitalised(bare(reason?.[1] ?? "")) };
  for (const parameter of parameters) values[parameter === "uses" ? "uses.max" : parameter] = read[parameter];
  if (parameters.includes("action") && deeds.length === 2) values.otherAction = deeds[1]?.word;
  if (!parameters.includes("benefit"))
    values.circumstance = circumstanceIn(body, deedEnd) || conditionIn(body);
  const hasNumber = parameters.includes("uses") || parameters.includes("amount");
  return {
    values,
    // A bonus with a limit on its uses is no effect of ours.
    isUsual: effect === "fact" ? !PLUS.test(body) : effect !== "custom" || INSTEAD.test(body),
    isScopeUnsure,
    otherPeriod: uses && !/эпизод|episode/i.test(uses[0]) ? uses[0] : undefined,
    outOfRange: hasNumber && kept !== number ? number : undefined,
  };
}

/** One number, which the stunt's owner gets. What follows the action is the circumstance, and may say anything. */
function isPlainBonus(body: string): boolean {
  const plus = body.search(PLUS);
  const grant = body.slice(body.lastIndexOf(",", plus) + 1, plus);
  const deeds = deedsIn(body);
  const scope = body.slice(plus, Math.max(plus, deeds.at(-1)?.end ?? 0));
  const isAttacked = deeds[0]?.word === "attack" && AT_ME.test(body);
  return !isAttacked && !NOT_MINE.test(grant) && !EXCEPT.test(scope) && (body.match(SIGNED)?.length ?? 0) < 2;
}

export function valuesOfStunt(sentence: string): Values {
  return readWording(sentence).values;
}

/** Whether these words are a stunt's sentence, and so not its name. */
export function isWording(text: string): boolean {
  return [PLUS, USES, CAN, INSTEAD, ...REASONS].some((pattern) => pattern.test(text));
}

/** A sentence that could hardly be anything but a stunt. */
export function isTypicalWording(text: string): boolean {
  if (text.length > LONGEST_TYPICAL) return false;
  return USES.test(text) ? CAN.test(text) : PLUS.test(text) && found(ACTIONS, text).length > 0;
}

interface Found<Word> {
  word: Word;
  start: number;
  end: number;
}

/** The words that a text has, in its order. */
function found<Word extends string>(patterns: Record<Word, RegExp>, text: string): Found<Word>[] {
  return (Object.keys(patterns) as Word[])
    .flatMap((word) => {
      const match = patterns[word].exec(text);
      return match ? { word, start: match.index, end: match.index + match[0].length } : [];
    })
    .sort((first, second) => first.start - second.start);
}

function endOf(pattern: RegExp, text: string): number | undefined {
  return found({ pattern }, text)[0]?.end;
}

/** The first action, and those joined to it. In "defend against an attack" the second is the circumstance. */
function deedsIn(body: string): Found<Action>[] {
  const all = found(ACTIONS, body);
  const apart = all.findIndex(
    ({ start }, index) => index > 0 && !JOINS.test(body.slice(all[index - 1]?.end, start)),
  );
  return apart < 0 ? all : all.slice(0, apart);
}

/** "In the dark, I get +2 when…" gives its circumstance first. */
function conditionIn(body: string): string {
  const [, condition = ""] = /^([^,+]{3,200}), (?:I |я |получаю|могу)/iu.exec(body) ?? [];
  const isDeed = found(ACTIONS, condition).length > 0 || USES.test(condition);
  return isDeed ? "" : condition.charAt(0).toLowerCase() + condition.slice(1);
}

function usesIn(words: string): number {
  return /^\d/.test(words)
    ? parseInt(words)
    : Math.max(1, COUNTS.findIndex((count) => count.test(words)) + 1);
}

function amountIn(body: string): number {
  const [, bonus, shifts] = NUMBER.exec(body) ?? [];
  return Number(bonus ?? shifts ?? 2);
}

function benefitIn(body: string, uses: RegExpExecArray | null): string {
  const rest = uses
    ? `${body.slice(0, uses.index)}${body.slice(uses.index + uses[0].length).trimStart()}`
    : body;
  const can = CAN.exec(rest);
  // Words before "I can" may be a condition, and without them the rest would mislead.
  return can && can.index < 8
    ? clause(rest.slice(can.index + can[0].length).replace(/\. \([^()]*\)$/, "")).replace(/^…$/, "")
    : "";
}

function circumstanceIn(body: string, deedEnd: number | undefined): string {
  const ownEnd = [...body.matchAll(FIXED_END)].at(-1);
  const anyDeed = ANY_DEED.exec(body);
  const end = [ownEnd, anyDeed].flatMap((match) => (match ? match.index + match[0].length : []))[0];
  const rest = body.slice(deedEnd ?? end ?? Math.max(0, body.search(WHEN)));
  if (deedEnd === undefined && end === undefined && !WHEN.test(body)) return "";
  // In the guide's longer sentences, what the stunt does comes after the circumstance.
  const [circumstance = ""] = rest.split(/, (?:я|мой|моя|мои|то есть|до моего|I|my|until my) |\. /u);
  return CAN.test(circumstance) && !WHEN.test(circumstance) ? "" : clause(circumstance);
}

function clause(text: string): string {
  return trimEnd(text.replace(/^[ ,]+/, ""), " .;");
}
