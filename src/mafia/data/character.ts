import {
  booleanField,
  choiceField,
  countField,
  groupField,
  integerField,
  keyedField,
  ledgerFields,
  listField,
  optionalIntegerField,
  referenceFields,
  richTextField,
  termsField,
  textField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type KeyedField,
  type LedgerFields,
  type ListField,
  type OptionalIntegerField,
  type ReferenceFields,
  type RichTextField,
  type TermsField,
  type TextField,
} from "../../core/fields.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { signed } from "../../lib/numbers.ts";
import type { Change } from "../../requests/change.ts";
import type { Recipient } from "../../requests/deliveries.ts";
import { standingEntries, type Entry } from "../../requests/ledger.ts";
import { applicationField, type ApplicationField } from "../../table/data/application.ts";
import { experienceAfter } from "../rules/experience.ts";
import { statusAtHeat, type Prisoner } from "../rules/heat.ts";
import { isOutOfGame } from "../rules/standing.ts";
import {
  DEBTS_PER_FAVOUR,
  HEAT_LIMIT,
  STARTING_BUCKS,
  STATS,
  XP_PER_ADVANCE,
  type Stat,
  type Status,
} from "../rules/terms.ts";
import type { Track } from "../rules/wounds.ts";
import type { Character } from "./people.ts";
import { personFields, PersonModel, trackField, type PersonFields, type TrackField } from "./person.ts";
import { acceptsDelivery } from "./without-gm.ts";

type Schema = LedgerFields &
  PersonFields &
  TieFields & {
    heat: TrackField;
    xp: TrackField;
    /** Earned and not yet chosen. */
    advances: IntegerField;
    /** How many traumas have fallen on each stat. `stats` already counts them. */
    traumas: TermsField<Stat, IntegerField>;
    /** Rescues for which the player has yet to pick a stat. */
    traumasDue: IntegerField;
    /** Broken out of jail, and arrested until they take a new name. */
    brokenOut: BooleanField;
    formerNames: ListField<TextField>;
    notes: RichTextField;
    application: ApplicationField;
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
      advances: countField(),
      traumas: termsField(STATS, () => countField()),
      traumasDue: countField(),
      brokenOut: booleanField(),
      formerNames: listField(textField()),
      notes: richTextField(),
      application: applicationField(),
      ...ledgerFields(),
    };
  }

  accepts(...delivery: Parameters<Required<Recipient>["accepts"]>): boolean {
    return acceptsDelivery(this.parent, ...delivery);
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

  /** XP that became an advance was still gained: 2 more at 4 is +2, although it leaves 1. */
  lineFor(change: Change, { changes }: Entry): Phrase | null {
    const advances = changes.find((each) => each.op === "add" && each.path === "system.advances");
    if (change.op !== "add" || change.path !== "system.xp.value" || advances?.op !== "add") return null;
    const { from, to } = change;
    const difference = signed(to - from + (advances.to - advances.from) * XP_PER_ADVANCE);
    return phrase("FAF.Ledger.difference", { field: phrase("FAF.Mafia.Track.xp"), difference, from, to });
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

type TieFields = {
  respected: BooleanField;
  /** When respect was lost, in milliseconds since 1970. */
  suspectSince: OptionalIntegerField;
  /** One record for each party and direction. Between two player characters, the creditor keeps it. */
  debts: KeyedField<{
    party: GroupField<ReferenceFields>;
    /** What the keeper of the record is to the party. */
    role: ChoiceField<"creditor" | "debtor">;
    count: IntegerField;
    /** Favours owed and not yet done or betrayed. */
    favours: IntegerField;
    disputed: BooleanField;
  }>;
};

/** What binds a player character to the family and to other people. */
function tieFields(): TieFields {
  return {
    respected: booleanField(true),
    suspectSince: optionalIntegerField(),
    debts: keyedField({
      party: groupField(referenceFields()),
      role: choiceField(["creditor", "debtor"], "creditor"),
      count: integerField(0, { min: 0, max: DEBTS_PER_FAVOUR - 1 }),
      favours: countField(),
      disputed: booleanField(),
    }),
  };
}

/** Whether an advance waits to be chosen. Given a card's id, only if that card earned it. */
export function hasAdvance(character: Character, card?: string): boolean {
  const { advances, status } = character.system;
  if (advances < 1 || isOutOfGame(status)) return false;
  if (card === undefined) return true;
  // Advances are spent oldest first, so those still unchosen are the latest earned.
  const earned = standingEntries(character).filter(({ changes }) =>
    changes.some(
      (change) => change.op === "add" && change.path === "system.advances" && change.to > change.from,
    ),
  );
  return earned.slice(-advances).some((entry) => entry.card === card);
}
