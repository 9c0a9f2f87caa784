import { bonus, choice, count, flag, repeated, text } from "../../import-export/text/forms/codecs.ts";
import { field, type Field, type Form } from "../../import-export/text/forms/form.ts";
import { term } from "../../lib/words.ts";
import { BANDS, STAT_TERMS, type Band } from "../rules/terms.ts";
import { effects, option } from "./effect-codecs.ts";
import { describeRoll, valuesOfRoll } from "./move-wording.ts";
import { BAND_TERMS, RANK_TERMS, ROLL_TERMS } from "./terms.ts";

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

const RATING = field(term("Rating", "Рейтинг", "рейтинг оружия"), "rating", bonus(), { always: true });
const POWER = field(term("Power", "Мощность", "урон, damage"), "power", count(1), { always: true });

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
