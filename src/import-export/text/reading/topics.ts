import { Lexicon, term, type Term } from "../../../lib/words.ts";
import { bonus } from "../forms/codecs.ts";
import { field, fieldsOf, lexiconOf, type Field, type Form, type Section } from "../forms/form.ts";

/** What a label announces. */
export type Topic =
  | { kind: "name" }
  | { kind: "title" }
  | { kind: "aside" }
  | { kind: "field"; field: Field }
  | { kind: "section"; section: Section; tag?: string };

export interface Vocabulary {
  topics: Lexicon<Topic>;
  numbers: Lexicon<Field>;
  /** Where text for the GM goes. */
  secrets: Section;
}

export const NAME = term(
  "Name",
  "Имя",
  "имя персонажа, полное имя, имя и фамилия, фамилия и имя, фио, ф.и.о, имя и прозвище, имя / прозвище, " +
    "character name, character's name, full name",
);
const NAME_WITH_COMMA: Term = {
  ...term("Name, surname", "Имя, фамилия"),
  also: ["имя, прозвище", "имя, возраст", "имя и возраст", "name, age"],
};

/** It heads a post, and may have the name after it. */
const TITLE = term(
  "Character sheet",
  "Анкета персонажа",
  "анкета, персонаж, мой персонаж, лист персонажа, чарник, досье, character, my character, dossier",
);

/** What forums ask for and the games have no field for. It goes to the notes, and ends the list above it. */
const ASIDE = term(
  "Biography",
  "Биография",
  "био, история, предыстория, квента, возраст, пол, раса, рост, вес, дата рождения, национальность, внешность, " +
    "характер, описание, прозвище, кличка, профессия, род занятий, род деятельности, инвентарь, снаряжение, " +
    "имущество, навыки, умения, способности, цели, игрок, связь, связь с вами, пробный пост, дополнительно, прочее, " +
    "дополнительная информация, примечания, bio, history, background, backstory, age, gender, sex, race, height, " +
    "appearance, look, looks, personality, description, nickname, occupation, inventory, equipment, gear, " +
    "отношения, улучшения, relationships, advances, improvements, skills, extras, goals, player, pronouns, other, заметки, notes",
);

export const FOR_THE_GM = term("GM's notes", "Заметки мастера");
/** For a form that has no notes for the GM. */
const SECRETS: Section = { term: FOR_THE_GM, secret: true };

/** It stands for the ratings that a row does not name. */
export const THE_REST = field(
  term(
    "the rest",
    "остальные",
    "все остальные, остальное, все остальное, rest, others, all others, everything else",
  ),
  "",
  bonus(),
);

const vocabularies = new WeakMap<Form, Vocabulary>();

export function vocabularyOf(form: Form): Vocabulary {
  const fields = fieldsOf(form);
  const vocabulary = vocabularies.get(form) ?? {
    topics: new Lexicon<Topic>([
      [NAME, { kind: "name" }],
      [form.nameLabel ?? NAME_WITH_COMMA, { kind: "name" }],
      ...form.sections.flatMap(topicsOf),
      ...fields.map((field): [Term, Topic] => [field.term, { kind: "field", field }]),
      [TITLE, { kind: "title" }],
      [ASIDE, { kind: "aside" }],
    ]),
    numbers: lexiconOf([...fields.filter(({ codec }) => codec.range), THE_REST]),
    secrets: form.sections.find(({ secret }) => secret) ?? SECRETS,
  };
  vocabularies.set(form, vocabulary);
  return vocabulary;
}

function topicsOf(section: Section): [Term, Topic][] {
  const tags = Object.entries(section.list?.form.tag?.terms ?? {});
  return [
    [section.term, { kind: "section", section }],
    ...tags.map(([tag, name]): [Term, Topic] => [name, { kind: "section", section, tag }]),
  ];
}
