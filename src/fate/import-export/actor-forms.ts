import {
  annotated,
  bonus,
  choice,
  count,
  flag,
  optional,
  repeated,
  text,
} from "../../import-export/text/forms/codecs.ts";
import {
  field,
  type Field,
  type Form,
  type Range,
  type Section,
} from "../../import-export/text/forms/form.ts";
import { FOR_THE_GM } from "../../import-export/text/reading/topics.ts";
import { term } from "../../lib/words.ts";
import { STEPS } from "../rules/advancement.ts";
import { APPROACH_BOUNDS, NPC_APPROACH_BOUNDS, STARTING_REFRESH } from "../rules/creation.ts";
import { APPROACHES, SEVERITIES } from "../rules/terms.ts";
import { MOST_BOXES, MOST_SLOTS, STRESS_BOXES } from "../rules/tracks.ts";
import { APPROACH_TERMS } from "../rules/words.ts";
import { ASPECT, CONSEQUENCE, STUNT } from "./item-forms.ts";
import { readAspects, readConsequences, readStunts } from "./read-lists.ts";
import { stress } from "./stress.ts";
import { isTypicalWording, isWording } from "./stunt-wording.ts";
import { SEVERITY_TERMS, STATUS_TERMS } from "./terms.ts";

const always = { always: true };

const APPROACHES_HEADING = term("Approaches", "Подходы", "подходы персонажа");
const STRESS = field(
  term("Stress", "Стресс", "ячейки стресса, шкала стресса, stress track, stress box, stress boxes"),
  "stress",
  stress,
  always,
);
const STANDING = field(term("Standing", "Состояние в сцене"), "status", choice(STATUS_TERMS, "active"));

export const REFRESH = field(
  term("Refresh", "Обновление", "обновления, refresh rate"),
  "refresh",
  count(STARTING_REFRESH),
  always,
);
export const FATE_POINTS = field(
  term("Fate points", "Жетоны", "fp, fate point, current fate points, жетоны судьбы, очки судьбы"),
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
  list: { form: ASPECT, read: readAspects, roles: ["concept", "trouble", "aspect"] },
};
const STUNTS: Section = {
  term: term(
    "Stunts",
    "Трюки",
    "stunts and extras, stunts & extras, трюк, трюки персонажа, список трюков, stunt",
  ),
  list: {
    form: STUNT,
    read: readStunts,
    roles: ["stunt"],
    recognises: isWording,
    isTypical: isTypicalWording,
  },
};
const CONSEQUENCES: Section = {
  term: term("Consequences", "Последствия", "последствие, consequence"),
  list: { form: CONSEQUENCE, read: readConsequences, roles: ["consequence"] },
};
const NOTES: Section[] = [
  { term: term("Notes", "Заметки"), prose: "notes" },
  { term: FOR_THE_GM, prose: "gmNotes", secret: true },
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

const MILESTONE_TERMS = {
  minor: term("minor", "малая"),
  significant: term("significant", "значимая"),
  major: term("major", "большая"),
};

const advancement = annotated<{ reason: string; step: number; spent: boolean }>({
  fields: [
    field(term("step", "ступень"), "step", count(1, { min: 1, max: STEPS.length }), always),
    field(term("milestone", "веха"), "milestone", optional(choice(MILESTONE_TERMS, "minor"))),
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

/** Each is written with its bonus before the preposition, after it, or not at all. */
function knack(path: string, [en, ru]: [string, string], bonus: string, labels: string): Field {
  const spellings = [en, ru, ...labels.split(", ")].flatMap((label) => [
    label,
    label.replace(/ (?:at|in|в)$/, ` (${bonus})$&`),
    label.replace(/ (?:at|in|в)$/, ` (${bonus})`),
    `${label} (${bonus})`,
  ]);
  return field(term(en, ru, spellings.join(", ")), path, text);
}

export const KNACKS = [
  knack(
    "goodAt",
    ["Good at", "Сильная сторона"],
    "+2",
    "skilled at, skilled in, сильные стороны, силен в, сильна в, сильны в, хорош в, хороша в, хороши в, умеет, " +
      "умеют, хорошо умеет, хорошо умеют, умелы в, искусен в, искусны в",
  ),
  knack(
    "badAt",
    ["Bad at", "Слабая сторона"],
    "-2",
    "poor at, unskilled at, слабые стороны, слаб в, слаба в, слабы в, плох в, плоха в, плохи в, не умеет, не умеют, " +
      "плохо умеет, плохо умеют",
  ),
];

export const NPC: Form = {
  type: "fateNpc",
  term: term("Fate NPC", "персонаж мастера Fate"),
  underName: ASPECTS,
  fields: [
    ...KNACKS,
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
