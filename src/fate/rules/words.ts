/** The words for approaches and actions in both languages at once, since people type either whatever theirs is. */
import { term, type Term } from "../../lib/words.ts";
import type { Action, Approach } from "./terms.ts";

/** The last names of each are those of Fate Core Official and FateX in German, Spanish, Portuguese, French and Italian. */
export const APPROACH_TERMS: Record<Approach, Term> = {
  careful: term(
    "Careful",
    "Аккуратный",
    "аккуратная, аккуратность, осторожный, осторожная, sorgfältig, cauto, cuidadoso, soigneux, attento",
  ),
  flashy: term(
    "Flashy",
    "Эффектный",
    "эффектная, эффектность, эфектный, tollkühn, tollkühne, llamativo, estiloso, flamboyant, appariscente",
  ),
  quick: term(
    "Quick",
    "Проворный",
    "проворная, проворность, проворство, быстрый, быстрая, flink, rápido, ágil, rapide, rapido",
  ),
  forceful: term(
    "Forceful",
    "Сильный",
    "сильная, сила, силовой, kraftvoll, vigoroso, poderoso, puissant, energico",
  ),
  clever: term("Clever", "Умный", "умная, ум, scharfsinnig, ingenioso, esperto, astucieux, ingegnoso"),
  sneaky: term("Sneaky", "Хитрый", "хитрая, хитрость, tückisch, furtivo, sorrateiro, sournois, elusivo"),
};

export const ACTION_TERMS: Record<Action, Term> = {
  overcome: term("Overcome", "Преодоление"),
  advantage: term(
    "Create Advantage",
    "Создание преимущества",
    "create an advantage, advantage, преимущество, создать преимущество",
  ),
  attack: term("Attack", "Атака"),
  defend: term("Defend", "Защита", "defence, defense"),
};
