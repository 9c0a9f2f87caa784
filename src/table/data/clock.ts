/** A clock is an item of an episode, of a scene or of the campaign, whose ledger gives it History and Undo. */
import { Card } from "../../core/card.ts";
import { findItem, itemsOf, type ItemOf } from "../../core/documents.ts";
import {
  booleanField,
  groupField,
  integerField,
  referenceFields,
  type BooleanField,
  type GroupField,
  type IntegerField,
  type ReferenceFields,
} from "../../core/fields.ts";
import type { GameId } from "../../core/system.ts";
import { valueAt } from "../../lib/objects.ts";
import { ledgerOf, standingEntries, type Entry } from "../../requests/ledger.ts";
import { SEGMENTS, USUAL_SEGMENTS } from "../rules/clocks.ts";
import { episodeGames, type Episode } from "./episodes.ts";
import { actorsOf } from "./roster.ts";

export type Clock = ItemOf<"clock">;

type DialFields = { value: IntegerField; max: IntegerField };

function dialFields(): DialFields {
  return {
    value: integerField(0, { min: 0, max: SEGMENTS.max }),
    max: integerField(USUAL_SEGMENTS, SEGMENTS),
  };
}

type Schema = DialFields & { hidden: BooleanField };

export class ClockModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Clock"];

  static override defineSchema(): Schema {
    return { ...dialFields(), hidden: booleanField() };
  }

  /** A clock that is cut shorter than it has run is full. */
  protected override _preUpdate(changes: object): Promise<undefined> {
    const [value = this.value, max = this.max] = ["value", "max"].map(
      (field) => valueAt(changes, `system.${field}`) as number | undefined,
    );
    if (value > max) foundry.utils.setProperty(changes, "system.value", max);
    return Promise.resolve(undefined);
  }
}

type CardSchema = DialFields & { clock: GroupField<ReferenceFields>; moved: IntegerField };

/** A tick, and the dial as it left it. Each game registers it, so that it takes that game's look. */
export class ClockCard extends Card<CardSchema> {
  static override defineSchema(): CardSchema {
    return {
      ...super.defineSchema(),
      ...dialFields(),
      clock: groupField(referenceFields()),
      moved: integerField(),
    };
  }

  /** Whether the roll that filled the clock has been undone. Such a card has no Undo of its own. */
  get isTakenBack(): boolean {
    const holder = findItem(this.clock.uuid, "clock")?.parent;
    const isOwn = ({ request }: Entry): boolean => request.id === this.trail.request;
    return !this.undone && !!holder && ledgerOf(holder).some(isOwn) && !standingEntries(holder).some(isOwn);
  }
}

/** The clocks of a table's scene, of its episode and of the world, in that order. Hidden ones too. */
export function clocksAt(gameId: GameId, episode: Episode | null): Clock[] {
  const holders = [episodeGames[gameId].sceneAt?.(episode), episode, ...actorsOf("campaign")];
  return holders.flatMap((holder) => (holder ? itemsOf(holder, "clock") : []));
}

export function maySee(user: User, { system }: Clock): boolean {
  return user.isGM || !system.hidden;
}
