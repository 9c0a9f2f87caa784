import {
  booleanField,
  choiceField,
  countField,
  groupField,
  integerField,
  keyedField,
  termsField,
  textField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type KeyedField,
  type TermsField,
  type TextField,
} from "../../core/fields.ts";
import { differences } from "../../lib/objects.ts";
import {
  DEFAULT_WOUNDS,
  MOST_WOUNDS,
  SCOPES,
  STAT_RANGE,
  STATS,
  STATUSES,
  type Scope,
  type Stat,
  type Status,
} from "../rules/terms.ts";
import type { Track } from "../rules/wounds.ts";

type Base = foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Actor.Implementation>;

const TRACKS = ["wounds", "heat", "xp"];

function withinTrack({ value, max }: Track): Track {
  return { value: Math.clamp(value, 0, max), max };
}

/** Keeps the numbers that depend on one another in step, for player characters and NPCs alike. */
export abstract class PersonModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract
  .TypeDataModel<Schema, Actor.Implementation> {
  /** A modifier of 0 is one that an unlinked token has inherited and used up. */
  override prepareBaseData(): void {
    const person = this as unknown as { modifiers: Record<string, { amount: number }> };
    person.modifiers = Object.fromEntries(
      Object.entries(person.modifiers).filter(([, { amount }]) => amount),
    );
  }

  /** Mends the data as a change would leave it. The writer calls this for every request. */
  balance(next: { wounds: Track }): void {
    next.wounds.value = Math.min(next.wounds.value, next.wounds.max);
  }

  /** An update from a token's bar or a macro crosses the same thresholds as a request, which brings its ledger. */
  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...(args as [never, never, never]))) === false) return false;
    const { system } = args[0] as { system?: Record<string, object | undefined> };
    if (!system || system.entries || !TRACKS.some((track) => track in system)) return undefined;

    const stored = this._source as Record<string, unknown>;
    const asked = { ...stored, ...system } as Record<string, unknown>;
    const tracks = TRACKS.filter((track) => track in stored);
    for (const track of tracks) asked[track] = { ...(stored[track] as Track), ...system[track] };
    const next = { ...asked };
    for (const track of tracks) next[track] = withinTrack(asked[track] as Track);
    this.balance(next as { wounds: Track });
    for (const { path, to } of differences(asked, next)) foundry.utils.setProperty(system, path, to);
    return undefined;
  }
}

export type StatsField = TermsField<Stat, IntegerField>;

function statsField(): StatsField {
  return termsField(STATS, () => integerField(0, STAT_RANGE));
}

export type TrackField = GroupField<{ value: IntegerField; max: IntegerField }>;

/** A track whose length the rules fix. It stores `max` all the same, for token bars. */
export function trackField(max: number): TrackField {
  return groupField({ value: integerField(0, { min: 0, max }), max: integerField(max, { min: max, max }) });
}

export type PersonFields = {
  stats: StatsField;
  bucks: IntegerField;
  wounds: TrackField;
  status: ChoiceField<Status>;
  /** Takes 1 from the next attack roll. */
  exposed: BooleanField;
  /** What moves have left for later rolls. `source` is the name of the move. */
  modifiers: KeyedField<{ amount: IntegerField; scope: ChoiceField<Scope>; source: TextField }>;
};

/** The fields that player characters and NPCs share. */
export function personFields(bucks: number): PersonFields {
  return {
    stats: statsField(),
    bucks: countField(bucks),
    wounds: groupField({
      value: integerField(0, { min: 0, max: MOST_WOUNDS }),
      max: integerField(DEFAULT_WOUNDS, { min: 1, max: MOST_WOUNDS }),
    }),
    status: choiceField(STATUSES, "active", "FAF.Mafia.Status"),
    exposed: booleanField(),
    modifiers: keyedField({ amount: integerField(), scope: choiceField(SCOPES, "any"), source: textField() }),
  };
}
