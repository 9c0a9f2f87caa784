import {
  annotate,
  bonus,
  choice,
  count,
  flag,
  integerIn,
  repeated,
  single,
  splitAnnotation,
  text,
} from "../../import-export/text/forms/codecs.ts";
import { field, type Codec, type Field, type Form } from "../../import-export/text/forms/form.ts";
import { signed } from "../../lib/numbers.ts";
import { Lexicon, term, type Language } from "../../lib/words.ts";
import { effect, type Effect, type Option } from "../rules/move.ts";
import { BANDS, STAT_TERMS, type Band } from "../rules/terms.ts";
import { describeRoll, valuesOfRoll } from "./move-wording.ts";
import { BAND_TERMS, EFFECT_TERMS, RANK_TERMS, ROLL_TERMS, SCOPE_TERMS } from "./terms.ts";

const TARGET = term("to the target", "для цели");
const KINDS = Lexicon.of(EFFECT_TERMS);
const SCOPES = Lexicon.of(SCOPE_TERMS);

function writeEffect({ kind, amount, subject, scope }: Effect, language: Language): string {
  return [
    `${EFFECT_TERMS[kind][language]} ${signed(amount)}`,
    ...(subject === "target" ? [TARGET[language]] : []),
    ...(scope === "any" ? [] : [SCOPE_TERMS[scope][language]]),
  ].join(", ");
}

function readEffect(typed: string): Effect | undefined {
  const [head = "", ...rest] = typed.split(",").map((part) => part.trim());
  const space = head.lastIndexOf(" ");
  const [kind, amount] = [KINDS.find(head.slice(0, space)), integerIn(head.slice(space))];
  const scopes = rest.filter((part) => part !== TARGET.en && part !== TARGET.ru);
  const scope = scopes.length > 0 ? SCOPES.find(scopes.join()) : "any";
  if (!kind || amount === undefined || !scope) return undefined;
  return effect(kind, amount, { scope, subject: scopes.length < rest.length ? "target" : "self" });
}

function readEffects(notes: string[]): Effect[] | undefined {
  const read = notes.map(readEffect);
  return read.every((each) => each !== undefined) ? read : undefined;
}

/** A move's effects as data in text: "баксы +1; раны +1, для цели; следующий бросок −1, атака". */
const effects: Codec<Effect[]> = single<Effect[]>(
  [],
  (list, language) => list.map((each) => writeEffect(each, language)).join("; "),
  (typed) => readEffects(typed.split(";")),
);

const option: Codec<Option> = {
  ...single<Option>(
    { text: "", effects: [] },
    ({ text, effects: list }, language) =>
      annotate(
        text,
        list.map((each) => writeEffect(each, language)),
      ),
    (typed) => {
      const [text, notes] = splitAnnotation(typed);
      const list = readEffects(notes);
      return list && { text, effects: list };
    },
  ),
  short: false,
};

export const OCCUPATION = field(term("Occupation", "Род занятий"), "occupation", text);
export const RANK = field(term("Rank", "Ранг"), "rank", choice(RANK_TERMS, "civilian"));

function bandFields(band: Band): Field[] {
  const { en, ru } = BAND_TERMS[band];
  return [
    field(BAND_TERMS[band], `outcomes.${band}.text`, text),
    field(term(`${en}, effects`, `${ru}, эффекты`), `outcomes.${band}.effects`, effects),
    field(term(`${en}, picks`, `${ru}, выбрать`), `outcomes.${band}.picks`, count()),
    field(term(`${en}, option`, `${ru}, вариант`), `outcomes.${band}.options`, repeated(option)),
  ];
}

export const MOVE: Form = {
  type: "move",
  term: term("Move", "ход"),
  fields: [
    field(term("Trigger", "Условие", "триггер"), "trigger", text),
    field(term("Kind of roll", "Вид броска"), "roll", choice(ROLL_TERMS, "stat")),
    field(term("Stat", "Характеристика"), "stat", choice(STAT_TERMS, "might")),
    field(term("Modifier", "Модификатор"), "modifier", bonus()),
    field(term("Illegal", "Незаконно"), "illegal", flag()),
    field(term("Needs resources", "Нужны ресурсы"), "needsResources", flag()),
    field(term("The GM confirms it", "Подтверждает мастер"), "needsApproval", flag()),
    ...BANDS.flatMap(bandFields),
    field(term("From the playbook", "Из буклета"), "playbook", text),
  ],
  sections: [],
  prose: "description",
  summarize: (values, language) => ("roll" in values ? describeRoll(values, language) : ""),
  readSummary: valuesOfRoll,
};

const RATING = field(term("Rating", "Рейтинг", "рейтинг оружия, рейт"), "rating", bonus(), { always: true });
const POWER = field(term("Power", "Мощность", "урон, damage, harm, вред, сила"), "power", count(1), {
  always: true,
});

export const WEAPON: Form = {
  type: "weapon",
  term: term("Weapon", "оружие"),
  fields: [RATING, POWER],
  sections: [],
  prose: "description",
};

export const CONTACT: Form = {
  type: "contact",
  term: term("Contact", "контакт"),
  fields: [OCCUPATION, RANK],
  sections: [],
  prose: "description",
};
