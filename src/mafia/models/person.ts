import { differences } from "../../commands/source.ts";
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
    if (!system || system.ledger || !TRACKS.some((track) => track in system)) return undefined;

    const { ledger: _, ...stored } = this._source as Record<string, unknown>;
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
