import { booleanField, integerField, ledgerField, richTextField, textField } from "../../foundry/fields.ts";
import type {
  BooleanField,
  IntegerField,
  LedgerField,
  RichTextField,
  TextField,
} from "../../foundry/fields.ts";
import { HEAT_LIMIT, STARTING_BUCKS, STATS, tabulate, XP_PER_ADVANCE } from "../rules/terms.ts";
import type { Stat } from "../rules/terms.ts";
import { groupField, personFields, trackField } from "./fields.ts";
import type { GroupField, PersonFields, TrackField } from "./fields.ts";
import { tieFields } from "./ties.ts";
import type { TieFields } from "./ties.ts";

type Schema = PersonFields &
  TieFields & {
    heat: TrackField;
    xp: TrackField;
    /** Earned and not yet chosen. */
    advances: IntegerField;
    /** How many traumas have fallen on each stat. `stats` already counts them. */
    traumas: GroupField<Record<Stat, IntegerField>>;
    /** Rescues for which the player has yet to pick a stat. */
    traumasDue: IntegerField;
    /** Broken out of jail, and arrested until they take a new name. */
    brokenOut: BooleanField;
    formerNames: foundry.data.fields.ArrayField<TextField>;
    notes: RichTextField;
    ledger: LedgerField;
  };

/** A player character. Their playbook, moves, weapons and contacts are embedded items. */
export class MafiaCharacterModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Person", "FAF.Mafia.Character"];

  static override defineSchema(): Schema {
    return {
      ...personFields(STARTING_BUCKS),
      ...tieFields(),
      heat: trackField(HEAT_LIMIT),
      xp: trackField(XP_PER_ADVANCE),
      advances: integerField(0, { min: 0 }),
      traumas: groupField(tabulate(STATS, () => integerField(0, { min: 0 }))),
      traumasDue: integerField(0, { min: 0 }),
      brokenOut: booleanField(),
      formerNames: new foundry.data.fields.ArrayField(textField()),
      notes: richTextField(),
      ledger: ledgerField(),
    };
  }
}
