import {
  bonus,
  count,
  flag,
  optional,
  repeated,
  single,
  text,
} from "../../import-export/text/forms/codecs.ts";
import {
  field,
  fieldsOf,
  sheet,
  type Codec,
  type Form,
  type Section,
} from "../../import-export/text/forms/form.ts";
import { pieceOf } from "../../import-export/text/pieces.ts";
import { detailsIn } from "../../import-export/text/reading/entries.ts";
import { bare, isBlank } from "../../import-export/text/tidy.ts";
import { term } from "../../lib/words.ts";
import {
  DEFAULT_WOUNDS,
  MOST_WOUNDS,
  STARTING_BUCKS,
  STARTING_CONTACTS,
  STAT_RANGE,
  STAT_TERMS,
  STATS,
} from "../rules/terms.ts";
import { MOVE } from "./item-forms.ts";
import { hasMoveWords, readMoves } from "./read-moves.ts";
import { MOVES_HEADING, STATS_HEADING } from "./terms.ts";

const always = { always: true };

export const MOVES: Section = {
  term: MOVES_HEADING,
  list: {
    form: MOVE,
    read: readMoves,
    roles: ["move", "trigger", "success", "partial", "hit", "miss", "option", "remark"],
    recognises: hasMoveWords,
  },
};

/** A playbook on its own, with its moves in full. */
export const PLAYBOOK: Form = {
  type: "playbook",
  term: term("Playbook", "буклет"),
  nameLabel: term("Playbook", "Буклет", "название буклета, название"),
  fields: [
    field(
      term("Bucks", "Баксы", "стартовые баксы, начальные баксы, starting bucks, деньги, money"),
      "bucks",
      count(STARTING_BUCKS),
      always,
    ),
    field(
      term("Wounds", "Раны", "здоровье"),
      "wounds",
      count(DEFAULT_WOUNDS, { min: 1, max: MOST_WOUNDS }),
      always,
    ),
    field(term("Contacts", "Контакты", "контактов, контакт"), "contacts", count(STARTING_CONTACTS), always),
    field(
      term("Moves to pick", "Ходов на выбор", "starting moves, стартовых ходов"),
      "startingMoves",
      count(2),
    ),
    field(term("Access to the fund", "Доступ к общаку", "общак, fund, fund access"), "fundAccess", flag()),
    field(
      term(
        "Conditions of respect",
        "Условия уважения",
        "уважение, уважение семьи, условие уважения, respect, family's respect, family respect",
      ),
      "respect",
      text,
    ),
  ],
  sections: [
    {
      term: STATS_HEADING,
      fields: STATS.map((stat) => field(STAT_TERMS[stat], `stats.${stat}`, optional(bonus(0, STAT_RANGE)))),
    },
    MOVES,
  ],
  prose: "description",
};

const reference: Codec<{ uuid: string | null; name: string }> = {
  ...single(
    { uuid: null as string | null, name: "" },
    ({ name }) => name,
    (name) => ({ uuid: null, name }),
  ),
  short: false,
};

/** The copy that a character has. Its labels differ, or the character's own bucks would be read as the playbook's. */
const CHARACTERS_PLAYBOOK: Form = {
  ...PLAYBOOK,
  fields: [
    ...fieldsOf(PLAYBOOK).map(({ term: { en, ru }, path, codec }) =>
      field(term(`${en}, by the playbook`, `${ru} по буклету`), path, codec),
    ),
    field(term("Offers the move", "Даёт ход"), "moves", repeated(reference)),
  ],
  sections: [],
};

export const PLAYBOOK_SECTION: Section = {
  term: term("Playbook", "Буклет"),
  list: {
    form: CHARACTERS_PLAYBOOK,
    roles: ["playbook"],
    read([first, ...others], { leave, skip }) {
      if (!first) return [];
      const playbook = {
        ...sheet("playbook", bare(first.text)),
        pieces: [pieceOf(first, "playbook")],
        isNamedOnly: true,
      };
      for (const line of others) {
        const details = detailsIn(line.text, CHARACTERS_PLAYBOOK);
        if (!details || details.moves) leave(line);
        else {
          Object.assign(playbook, { values: { ...playbook.values, ...details }, isNamedOnly: false });
          playbook.pieces.push(pieceOf(line, "more"));
        }
      }
      if (!isBlank(playbook.name)) return [playbook];
      skip(first);
      return [];
    },
  },
};
