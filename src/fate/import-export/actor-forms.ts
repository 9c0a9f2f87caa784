import { annotated, bonus, choice, count, flag, repeated, text } from "../../import-export/text/forms/codecs.ts";
import { field, type Field, type Form, type Range, type Section } from "../../import-export/text/forms/form.ts";
import { term } from "../../lib/words.ts";
import { STEPS } from "../rules/advancement.ts";
import { APPROACH_BOUNDS, NPC_APPROACH_BOUNDS, STARTING_REFRESH } from "../rules/creation.ts";
import { APPROACHES, SEVERITIES } from "../rules/terms.ts";
import { MOST_BOXES, MOST_SLOTS, STRESS_BOXES } from "../rules/tracks.ts";
import { APPROACH_TERMS } from "../rules/words.ts";
import { ASPECT, CONSEQUENCE, STUNT } from "./item-forms.ts";
import { readAspects, readConsequences, readStunts } from "./read-lists.ts";
import { stress } from "./stress.ts";
import { SEVERITY_TERMS, STATUS_TERMS } from "./terms.ts";

const always = { always: true };

const APPROACHES_HEADING = term("Approaches", "Подходы", "подходы персонажа");
const STRESS = field(term("Stress", "Стресс", "ячейки стресса, stress track"), "stress", stress, always);
const STANDING = field(term("Standing", "Состояние в сцене"), "status", choice(STATUS_TERMS, "active"));

export const REFRESH = field(
  term("Refresh", "Обновление", "обновления"),
  "refresh",
  count(STARTING_REFRESH),
  always,
);
export const FATE_POINTS = field(
  term("Fate points", "Жетоны", "fp, fate point, жетоны судьбы, очки судьбы"),
  "fatePoints",
  count(STARTING_REFRESH),
  always,
);

const ASPECTS: Section = {
  term: term(
    "Aspects",
    "Аспекты",
    "аспекты персонажа, дополнительные, дополнительные аспекты, доп. аспекты, доп аспекты, другие аспекты, " +
      "прочие аспекты, остальные аспекты, other aspects, additional aspects",
  ),
  list: { form: ASPECT, read: readAspects },
};
const STUNTS: Section = {
  term: term("Stunts", "Трюки", "трюк, трюки персонажа, список трюков, stunt"),
  list: { form: STUNT, read: readStunts, wordy: true },
};
const CONSEQUENCES: Section = {
  term: term("Consequences", "Последствия", "последствие, consequence"),
  list: { form: CONSEQUENCE, read: readConsequences },
};
const NOTES: Section[] = [
  { term: term("Notes", "Заметки"), prose: "notes" },
  { term: term("GM's notes", "Заметки мастера", "gm notes"), prose: "gmNotes", secret: true },
];

function approaches(bounds: Range, more: (approach: string) => Partial<Field>): Field[] {
  return APPROACHES.map((approach) =>
    field(APPROACH_TERMS[approach], `approaches.${approach}`, bonus(0, bounds), more(approach)),
  );
}

export const APPROACH_FIELDS = approaches(APPROACH_BOUNDS, (approach) => ({
  always: true,
  remarkPath: `approachNotes.${approach}`,
}));

const APPROACH_NOTES = APPROACHES.map((approach) => {
  const { en, ru } = APPROACH_TERMS[approach];
  return field(term(`${en}, my way`, `${ru}, по-моему`), `approachNotes.${approach}`, text);
});

const advancement = annotated<{ reason: string; step: number; spent: boolean }>({
  fields: [
    field(term("step", "ступень"), "step", count(1, { min: 1, max: STEPS.length }), always),
    field(term("spent", "потрачено"), "spent", flag()),
  ],
  wordsOf: ({ reason }) => reason,
  fromWords: (reason) => ({ reason }),
});

export const CHARACTER: Form = {
  type: "fateCharacter",
  term: term("Fate character", "персонаж Fate"),
  fields: [
    FATE_POINTS,
    REFRESH,
    field(term("Wallet", "Кошелёк"), "wallet", count()),
    field(term("Taken from the wallet", "Взято из кошелька"), "walletSpent", count()),
    STRESS,
    STANDING,
    field(term("Advancement granted", "Полученное развитие"), "advancements", repeated(advancement)),
  ],
  sections: [
    ASPECTS,
    { term: APPROACHES_HEADING, fields: [...APPROACH_FIELDS, ...APPROACH_NOTES] },
    STUNTS,
    CONSEQUENCES,
    ...NOTES,
  ],
};

export const NPC: Form = {
  type: "fateNpc",
  term: term("Fate NPC", "персонаж мастера Fate"),
  fields: [
    field(term("Good at", "Сильная сторона", "skilled at, силен в, хорош в"), "goodAt", text),
    field(term("Bad at", "Слабая сторона", "слаб в, плох в"), "badAt", text),
    field(
      term("Rolls with", "Бросает через"),
      "ratedBy",
      choice(
        { approaches: APPROACHES_HEADING, knacks: term("good and bad", "сильные и слабые стороны") },
        "approaches",
      ),
    ),
    field(term("Mob", "Толпа"), "mob", flag()),
    field(term("Boxes", "Число ячеек"), "boxes", count(STRESS_BOXES.length, { min: 0, max: MOST_BOXES })),
    STRESS,
    ...SEVERITIES.map((severity) => {
      const { en, ru } = SEVERITY_TERMS[severity];
      return field(
        term(`${en} slots`, `${ru}, ячеек`),
        `consequenceSlots.${severity}`,
        count(1, { min: 0, max: MOST_SLOTS }),
      );
    }),
    STANDING,
  ],
  sections: [
    ASPECTS,
    { term: APPROACHES_HEADING, fields: approaches(NPC_APPROACH_BOUNDS, () => ({})) },
    STUNTS,
    CONSEQUENCES,
    ...NOTES,
  ],
};

export const SCENE: Form = {
  type: "fateScene",
  term: term("Fate scene", "сцена Fate"),
  fields: [field(term("GM's fate points", "Жетоны мастера"), "pool", count())],
  sections: [ASPECTS, ...NOTES],
};
