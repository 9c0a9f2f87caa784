import { bonus, choice, count, flag, optional, text } from "../../import-export/text/forms/codecs.ts";
import { field, type Form } from "../../import-export/text/forms/form.ts";
import { term } from "../../lib/words.ts";
import { STUNT_BOUNDS } from "../rules/stunts.ts";
import { SIDES } from "../rules/terms.ts";
import { ACTION_TERMS, APPROACH_TERMS } from "../rules/words.ts";
import { valuesOfStunt } from "./stunt-wording.ts";
import { ASPECT_TERMS, EFFECT_TERMS, SEVERITY_TERMS, SIDE_TERMS } from "./terms.ts";

const HIDDEN = field(term("Hidden", "Скрыто"), "hidden", flag());
const FREE_INVOKES = SIDES.map((side) => field(SIDE_TERMS[side], `freeInvokes.${side}`, count()));

export const ASPECT: Form = {
  type: "aspect",
  term: term("Aspect", "Аспект"),
  tag: { path: "kind", terms: ASPECT_TERMS },
  fields: [
    field(term("Kind", "Вид"), "kind", choice(ASPECT_TERMS, "character"), { always: true }),
    HIDDEN,
    field(term("Opposition", "Сопротивление"), "opposition", optional(bonus())),
    ...FREE_INVOKES,
  ],
  sections: [],
  prose: "description",
};

export const CONSEQUENCE: Form = {
  type: "consequence",
  term: term("Consequence", "Последствие"),
  tag: { path: "severity", terms: SEVERITY_TERMS },
  fields: [
    field(term("Severity", "Тяжесть"), "severity", choice(SEVERITY_TERMS, "mild"), { always: true }),
    HIDDEN,
    field(term("Treated", "Обработано"), "treated", flag()),
    field(term("Taken in this scene", "Получено в этой сцене"), "fresh", flag()),
    field(term("Carried over", "Перенесено"), "carriedOver", flag()),
    field(term("Scenes since", "Прошло сцен"), "age.scenes", count()),
    field(term("Episodes since", "Прошло эпизодов"), "age.episodes", count()),
    ...FREE_INVOKES,
  ],
  sections: [],
  prose: "description",
};

export const STUNT: Form = {
  type: "stunt",
  term: term("Stunt", "Трюк"),
  fields: [
    field(term("Effect", "Эффект"), "effect", choice(EFFECT_TERMS, "bonus"), { always: true }),
    field(term("Approach", "Подход"), "approach", optional(choice(APPROACH_TERMS, "careful"))),
    field(term("Action", "Действие"), "action", optional(choice(ACTION_TERMS, "overcome"))),
    field(
      term("Second action", "Второе действие"),
      "otherAction",
      optional(choice(ACTION_TERMS, "overcome")),
    ),
    field(term("Amount", "Величина"), "amount", count(2, STUNT_BOUNDS)),
    field(term("Gives a consequence", "Наносит последствие"), "severity", choice(SEVERITY_TERMS, "mild")),
    field(term("Uses per episode", "Раз за эпизод"), "uses.max", count(1, STUNT_BOUNDS)),
    field(term("Used", "Потрачено"), "uses.spent", count()),
    field(term("Grows from", "Связан с аспектом"), "aspect", text),
    field(term("Creates", "Создаёт"), "creates", text),
    field(term("Allows", "Позволяет"), "benefit", text),
    field(term("Circumstance", "Условие"), "circumstance", text),
    HIDDEN,
  ],
  sections: [],
  prose: "description",
  readSummary: valuesOfStunt,
};
