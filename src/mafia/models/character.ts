import type { Change } from "../../commands/change.ts";
import type { Entry } from "../../commands/ledger.ts";
import { booleanField, integerField, ledgerField, richTextField, textField } from "../../foundry/fields.ts";
import type {
  BooleanField,
  IntegerField,
  LedgerField,
  RichTextField,
  TextField,
} from "../../foundry/fields.ts";
import { experienceAfter } from "../rules/experience.ts";
import { statusAtHeat, type Prisoner } from "../rules/heat.ts";
import { HEAT_LIMIT, STARTING_BUCKS, STATS, tabulate, XP_PER_ADVANCE } from "../rules/terms.ts";
import type { Stat, Status } from "../rules/terms.ts";
import type { Track } from "../rules/wounds.ts";
import { groupField, personFields, trackField } from "./fields.ts";
import type { GroupField, PersonFields, TrackField } from "./fields.ts";
import { PersonModel } from "./person.ts";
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

interface Balanced extends Prisoner {
  wounds: Track;
  heat: Track;
  xp: Track;
  advances: number;
}

/** A player character. Their playbook, moves, weapons and contacts are embedded items. */
export class MafiaCharacterModel extends PersonModel<Schema> {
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

  /** Follows a change through: every fifth XP becomes an advance, and heat at its limit is an arrest. */
  override balance(next: Balanced): void {
    super.balance(next);
    const { xp, advances } = experienceAfter({ xp: next.xp.value, advances: next.advances }, 0);
    next.xp.value = xp;
    next.advances = advances;
    const heatAlone = next.heat.value !== this.heat.value && next.status === this.status;
    if (heatAlone) next.status = statusAtHeat(next.status, this.heat.value, next.heat.value);
    next.brokenOut &&= next.status === "arrested";
  }

  /** Picks out an arrest or a release that came of heat, so that heat can be undone in any order. */
  derives(change: Change, { changes }: Entry): boolean {
    if (change.op !== "set" || change.path !== "system.status") return false;
    return changes.some(
      (heat) =>
        heat.op === "add" &&
        heat.path === "system.heat.value" &&
        statusAtHeat(change.from as Status, heat.from, heat.to) === change.to,
    );
  }
}
