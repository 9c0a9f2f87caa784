/** Mafia's words in both languages at once, since a text may be in either whatever the user's is. */
import { term, type Term } from "../../lib/words.ts";
import {
  STAT_TERMS,
  type Band,
  type EffectKind,
  type Rank,
  type RollKind,
  type Scope,
  type Status,
} from "../rules/terms.ts";

export const STATS_HEADING = term(
  "Stats",
  "Характеристики",
  "статы, параметры, стартовые характеристики, starting stats, attributes",
);
export const MOVES_HEADING = term(
  "Moves",
  "Ходы",
  "ход, move, ходы буклета, ходы персонажа, особые ходы, базовые ходы, основные ходы, общие ходы, продвинутые ходы, " +
    "стартовые ходы, playbook moves, starting moves, basic moves, special moves, advanced moves, class moves, character moves",
);

export const BAND_TERMS: Record<Band, Term> = {
  success: term("10+", "10+"),
  partial: term("7–9", "7–9"),
  miss: term("6−", "6−"),
};

export const ROLL_TERMS: Record<RollKind, Term> = {
  stat: term("2d6 + its stat", "2d6 + своя характеристика"),
  ask: term("2d6 + any stat", "2d6 + характеристика на выбор"),
  flat: term("2d6", "2d6"),
  none: term("No roll", "Без броска"),
};

export const EFFECT_TERMS: Record<EffectKind, Term> = {
  heat: term("heat", "палево"),
  bucks: term("bucks", "баксы"),
  wounds: term("wounds", "раны"),
  xp: term("XP", "опыт"),
  debt: term("debt owed", "свой долг"),
  credit: term("debt earned", "чужой долг"),
  modifier: term("next roll", "следующий бросок"),
  clock: term("clock", "часы"),
};

export const SCOPE_TERMS: Record<Scope, Term> = {
  any: term("any roll", "любой бросок"),
  attack: term("attack", "атака"),
  ...STAT_TERMS,
};

export const STATUS_TERMS: Record<Status, Term> = {
  active: term("In play", "В игре", "на свободе, жив, жива, active"),
  arrested: term("Arrested", "Под арестом", "арестован, арестована"),
  exiled: term("Exiled", "В изгнании", "изгнан, изгнана"),
  retired: term("Retired", "На покое"),
  gone: term("Out of the game", "Вне игры"),
  dead: term("Dead", "В могиле", "мертв, мертва"),
};

export const RANK_TERMS: Record<Rank, Term> = {
  civilian: term("Civilian", "Обыватель"),
  associate: term("Associate", "Соучастник"),
  soldier: term("Soldier", "Солдат"),
  capo: term("Capo", "Капо"),
  consigliere: term("Consigliere", "Консильери"),
  underboss: term("Underboss", "Младший босс"),
  boss: term("Boss", "Дон", "босс, don"),
};
