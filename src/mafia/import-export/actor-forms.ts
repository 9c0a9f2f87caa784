import {
  annotated,
  bonus,
  choice,
  count,
  flag,
  keyed,
  repeated,
  text,
  track,
} from "../../import-export/text/forms/codecs.ts";
import { field, type Field, type Form, type Section } from "../../import-export/text/forms/form.ts";
import { FOR_THE_GM } from "../../import-export/text/reading/topics.ts";
import { term } from "../../lib/words.ts";
import {
  DEBTS_PER_FAVOUR,
  DEFAULT_WOUNDS,
  HEAT_LIMIT,
  MOST_WOUNDS,
  STARTING_BUCKS,
  STAT_RANGE,
  STAT_TERMS,
  STATS,
  XP_PER_ADVANCE,
} from "../rules/terms.ts";
import { CONTACT, OCCUPATION, RANK, WEAPON } from "./item-forms.ts";
import { MOVES, PLAYBOOK_SECTION } from "./playbook-forms.ts";
import { readContacts, readWeapons } from "./read-belongings.ts";
import { SCOPE_TERMS, STATS_HEADING, STATUS_TERMS } from "./terms.ts";

const always = { always: true };

export const STAT_FIELDS = STATS.map((stat) =>
  field(STAT_TERMS[stat], `stats.${stat}`, bonus(0, STAT_RANGE), always),
);

const WEAPONS: Section = {
  term: term("Weapons", "Оружие", "weapon, вооружение"),
  list: { form: WEAPON, read: readWeapons, roles: ["weapon"] },
};
const CONTACTS: Section = {
  term: term("Contacts", "Контакты", "contact, контакт"),
  list: { form: CONTACT, read: readContacts, roles: ["contact"] },
};
const NOTES: Section = { term: term("Notes", "Заметки"), prose: "notes" };

const modifier = annotated<{ source: string }>({
  fields: [
    field(term("amount", "величина"), "amount", bonus(), always),
    field(term("for", "на что"), "scope", choice(SCOPE_TERMS, "any")),
  ],
  wordsOf: ({ source }) => source,
  fromWords: (source) => ({ source }),
});

/** The other party comes back as a name, since a post cannot say which actor it was. */
const debt = annotated<{ party: { uuid: string | null; name: string } }>({
  fields: [
    field(
      term("who owes", "кто должен"),
      "role",
      choice({ creditor: term("they do", "мне"), debtor: term("I do", "я") }, "creditor"),
      always,
    ),
    field(term("debts", "долгов"), "count", count(0, { min: 0, max: DEBTS_PER_FAVOUR - 1 }), always),
    field(term("favours", "услуг"), "favours", count()),
    field(term("disputed", "оспорено"), "disputed", flag()),
  ],
  wordsOf: ({ party }) => party.name,
  fromWords: (name) => ({ party: { uuid: null, name } }),
});

const member = annotated<{ uuid: string | null; name: string }>({
  fields: [field(term("may draw", "доступ к общаку"), "mayDraw", flag())],
  wordsOf: ({ name }) => name,
  fromWords: (name) => ({ uuid: null, name }),
});

function personFields(bucks: number): Field[] {
  return [
    field(term("Bucks", "Баксы", "баксов, деньги, благосостояние, money"), "bucks", count(bucks), always),
    field(
      term("Wounds", "Раны", "ранения"),
      "wounds",
      track(DEFAULT_WOUNDS, { min: 1, max: MOST_WOUNDS }),
      always,
    ),
    field(term("Status", "Положение"), "status", choice(STATUS_TERMS, "active")),
    field(term("Exposed", "Уязвимая позиция"), "exposed", flag()),
  ];
}

const MODIFIERS = field(term("To a later roll", "К будущему броску"), "modifiers", keyed(modifier));

export const CHARACTER: Form = {
  type: "mafiaCharacter",
  term: term("Mafia character", "персонаж «Мафии»"),
  fields: [
    field(term("Heat", "Палево"), "heat", track(HEAT_LIMIT), always),
    field(term("XP", "Опыт", "experience, exp"), "xp", track(XP_PER_ADVANCE), always),
    ...personFields(STARTING_BUCKS),
    field(
      term("The family's respect", "Уважение семьи", "уважение, respect, family respect, family's respect"),
      "respected",
      flag(true),
    ),
    field(term("Advances to choose", "Невыбранные улучшения"), "advances", count()),
    field(term("Traumas to choose", "Невыбранные травмы"), "traumasDue", count()),
    ...STATS.map((stat) => {
      const { en, ru } = STAT_TERMS[stat];
      return field(term(`Traumas to ${en}`, `Травмы, ${ru.toLowerCase()}`), `traumas.${stat}`, count());
    }),
    field(term("Broken out", "Побег удался"), "brokenOut", flag()),
    field(term("Former name", "Прежнее имя"), "formerNames", repeated(text)),
    field(term("Debt with", "Счёты"), "debts", keyed(debt)),
    MODIFIERS,
  ],
  sections: [{ term: STATS_HEADING, fields: STAT_FIELDS }, PLAYBOOK_SECTION, MOVES, WEAPONS, CONTACTS, NOTES],
};

export const NPC: Form = {
  type: "mafiaNpc",
  term: term("Mafia NPC", "персонаж мастера «Мафии»"),
  fields: [OCCUPATION, RANK, ...personFields(0), MODIFIERS],
  sections: [
    { term: STATS_HEADING, fields: STAT_FIELDS },
    MOVES,
    WEAPONS,
    NOTES,
    { term: FOR_THE_GM, prose: "gmNotes", secret: true },
  ],
};

export const CREW: Form = {
  type: "mafiaCrew",
  term: term("Crew", "группировка"),
  fields: [
    field(term("Common fund", "Общак"), "bucks", count(), always),
    field(term("Member", "Участник"), "members", repeated(member)),
  ],
  sections: [NOTES],
};
