import { Card, type AnyCard, type Waiting } from "../../core/card.ts";
import { findActor } from "../../core/documents.ts";
import type { Phrase } from "../../core/i18n.ts";
import type { Source } from "../../lib/objects.ts";
import type { Reference } from "../../lib/reference.ts";

export const ANSWERS = ["waiting", "rolled", "excused"] as const;
export type CallAnswer = (typeof ANSWERS)[number];

export interface Called extends Reference {
  state: CallAnswer;
}

/** A call for a roll of either game, as the code that serves both sees it. */
export interface AnyRollCall extends AnyCard {
  /** Everyone who was asked. Each game stores them in its own way. */
  readonly roster: Called[];
  /** The part of the stored data that notes one answer. */
  withAnswer(uuid: string, state: CallAnswer): Source;
  awaits(uuid: string | null): boolean;
}

/** The GM asks some characters for a roll, and each answers with one click. */
export abstract class RollCallCard<Schema extends foundry.data.fields.DataSchema>
  extends Card<Schema>
  implements AnyRollCall
{
  abstract get roster(): Called[];

  /** What is asked for, as "Waiting for you" puts it. */
  abstract get what(): Phrase;

  abstract withAnswer(uuid: string, state: CallAnswer): Source;

  /** Nobody, on a card that a player has made up in the GM's name. */
  get awaited(): Called[] {
    if (this.undone || !this.parent.author?.isGM) return [];
    return this.roster.filter(({ uuid, state }) => state === "waiting" && findActor(uuid));
  }

  awaits(uuid: string | null): boolean {
    return this.awaited.some((each) => each.uuid === uuid);
  }

  override waitingFor(): Waiting[] {
    return this.awaited.map(({ uuid }) => ({ actor: uuid, what: this.what }));
  }
}
