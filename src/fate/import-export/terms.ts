/** Fate's words in both languages at once, since a text may be in either whatever the user's is. */
import { term, type Term } from "../../lib/words.ts";
import type { StuntEffect } from "../rules/stunts.ts";
import type { AspectKind, Severity, Side, Status } from "../rules/terms.ts";

export const ASPECT_TERMS: Record<AspectKind, Term> = {
  concept: term(
    "High concept",
    "Концепция",
    "concept, high-concept, концепт, концептуальный аспект, концептуальный, глобальный аспект, глобальный, " +
      "аспект-концепция, основной аспект, главный аспект, konzept, concepto principal, conceito, concetto base",
  ),
  trouble: term(
    "Trouble",
    "Проблема",
    "problem, проблемный аспект, проблемный, аспект-проблема, dilemma, complicación, dificuldade, problème, problema",
  ),
  character: term(
    "Aspect",
    "Аспект",
    "дополнительный аспект, дополнительный, доп. аспект, other aspect, additional aspect",
  ),
  situation: term("Situation aspect", "Ситуативный аспект"),
  boost: term("Boost", "Усиление"),
};

export const SEVERITY_TERMS: Record<Severity, Term> = {
  mild: term("Mild", "Лёгкое", "mild consequence, легкое последствие"),
  moderate: term("Moderate", "Среднее", "moderate consequence, среднее последствие, умеренное"),
  severe: term(
    "Severe",
    "Тяжёлое",
    "severe consequence, тяжелое последствие, серьезное, серьезное последствие",
  ),
};

export const SIDE_TERMS: Record<Side, Term> = {
  players: term("Free invokes for the heroes", "Бесплатные призывы героев"),
  opponents: term("Free invokes for the opponents", "Бесплатные призывы противников"),
  others: term("Free invokes for the third side", "Бесплатные призывы третьей стороны"),
};

export const STATUS_TERMS: Record<Status, Term> = {
  active: term("In play", "В игре"),
  conceded: term("Conceded", "Сдаётся"),
  takenOut: term("Taken out", "Выбывает"),
};

export const EFFECT_TERMS: Record<StuntEffect, Term> = {
  bonus: term("adds to a roll", "прибавка к броску"),
  trap: term("sets a trap", "ловушка"),
  aspect: term("creates an aspect", "аспект без броска"),
  wound: term("a consequence in place of damage", "последствие вместо урона"),
  fact: term("states a useful fact", "полезный факт"),
  cancelAttack: term("cancels an attack", "отмена атаки"),
  counter: term("strikes back", "ответный удар"),
  heal: term("makes a consequence lighter", "смягчение последствия"),
  defendTraps: term("defends its traps", "защита за свои ловушки"),
  winTie: term("turns a tie into a success", "ничья считается успехом"),
  extraInvoke: term("one more free invoke", "ещё один бесплатный призыв"),
  custom: term("as described", "по описанию"),
};
