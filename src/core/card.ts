import type { Source } from "../lib/objects.ts";
import type { Reference } from "../lib/reference.ts";
import type { Visibility } from "./compat.ts";
import { findDocument } from "./documents.ts";
import {
  booleanField,
  groupField,
  jsonField,
  listField,
  optionalRecordField,
  referenceFields,
  textField,
  type FieldOf,
} from "./fields.ts";
import type { Phrase } from "./i18n.ts";
import { Refusal } from "./refusal.ts";

/** Where to find a ledger entry that a card caused. */
export interface Receipt {
  actor: string;
  entry: string;
}

/** A request that changed a card after it was posted. */
export interface Step {
  id: string;
  name: string;
  /** The id of its sender. */
  user: string;
  /** Dice that have been seen cannot be taken back. */
  rolled: boolean;
  /** The card's values that it replaced. */
  before: Record<string, unknown>;
}

/** Where a card was posted. With no episode, it was at the main table. */
export interface Place {
  episode: Reference<string> | null;
  scene: Reference<string> | null;
}

/** What the writer keeps on every card. */
export interface Trail {
  /** The id of the request that last wrote the card. */
  request: string;
  receipts: Receipt[];
  steps: Step[];
  /** The name of whoever undid the card. */
  undoneBy: string | null;
  /** Marks a self roll, which by its recipients alone can look the same as a roll for the GM. */
  forSelf: boolean;
  /** On a continuation: the id of the card's first message, and the `request` of the state that it goes on from. */
  continues: string;
  follows: string;
}

export interface Waiting {
  /** The UUID of the actor whose owner must answer, or null for the GM. */
  actor: string | null;
  what: Phrase;
}

/** What the maker of one of a card's rolls is doing, in the player's words. */
export interface CardIntent {
  key: string;
  actor: { uuid: string | null; name: string };
  text: string;
  /** The card's stored data that changes with the text. */
  rewritten(text: string): object;
}

/** The continuation that holds a card's present state, by the card's id. `continuations.ts` keeps it. */
export const lastLinks = new Map<string, ChatMessage>();

/** A card of any kind, as the code that serves all of them sees it. */
export interface AnyCard {
  readonly parent: ChatMessage;
  readonly _source: object;
  readonly stored: object;
  readonly trail: Trail;
  readonly id: string;
  /** Null on a card stored in format 1. */
  readonly place: Place | null;
  readonly uuid: string;
  readonly visibility: Visibility;
  readonly settled: boolean;
  readonly mayWaitAgain: boolean;
  readonly undone: boolean;
  readonly refundable: string | undefined;
  waitingFor(): Waiting[];
  intents(): CardIntent[];
  lapsed(): object | null;
  undoRefusal(): Refusal | null;
  allowsContinuation(user: User, before: object, after: object): boolean;
}

/**
 * The data model of a chat card. It stores dice and choices; everything shown is derived for each reader.
 * Its author can rewrite it, so the writer treats it as a claim. Define members as getters, not class fields.
 */
export abstract class Card<Schema extends foundry.data.fields.DataSchema>
  extends foundry.abstract.TypeDataModel<Schema, ChatMessage>
  implements AnyCard
{
  declare readonly trail: Trail;
  declare readonly place: Place | null;

  static override defineSchema(): foundry.data.fields.DataSchema {
    const reference = (): FieldOf<Place["scene"]> =>
      optionalRecordField<Reference<string>>(referenceFields());
    const place = optionalRecordField<Place>({ episode: reference(), scene: reference() });
    const receipts = listField(groupField({ actor: textField(), entry: textField() }));
    const undoneBy = new foundry.data.fields.StringField({ required: true, nullable: true, initial: null });
    const steps = listField(
      groupField({
        id: textField(),
        name: textField(),
        user: textField(),
        rolled: booleanField(),
        before: jsonField(),
      }),
    );
    return {
      place,
      trail: groupField({
        request: textField(),
        receipts,
        steps,
        undoneBy,
        forSelf: booleanField(),
        continues: textField(),
        follows: textField(),
      }),
    };
  }

  /** False while the card still has a step to play. */
  get settled(): boolean {
    return true;
  }

  /** Whose answers the card needs. Each gets a lasting "waiting for you" entry. */
  waitingFor(): Waiting[] {
    return [];
  }

  /** Whether a change to an actor, such as an undo, could give it a step to wait for that it has not now. */
  get mayWaitAgain(): boolean {
    return false;
  }

  /** One for each of its rolls, with or without a text. */
  intents(): CardIntent[] {
    return [];
  }

  /**
   * Whether a player who may not write this card can take it from one state to the next in a message of their own.
   * It must leave other people's dice and choices as they were.
   */
  allowsContinuation(_user: User, _before: object, _after: object): boolean {
    return false;
  }

  /** The card's stored data: its own, or that of its last continuation. */
  get stored(): this["_source"] {
    return (lastLinks.get(this.id)?._source.system ?? this._source) as this["_source"];
  }

  override prepareBaseData(): void {
    const link = lastLinks.get(this.id)?.system as Source | undefined;
    if (!link) return;
    for (const key of Object.keys(this._source)) Object.assign(this, { [key]: link[key] });
    Object.assign(this, { trail: { ...this.trail, continues: "", follows: "" } });
  }

  /** The stored data that closes the card unanswered when its scene ends; null if it outlasts that. */
  lapsed(): object | null {
    return null;
  }

  /** Why nobody can take back what the card did, if that is so. */
  undoRefusal(): Refusal | null {
    return null;
  }

  /** The name of a request whose cost goes back when its sender undoes their own card, on whoever's actor it fell. */
  get refundable(): string | undefined {
    return undefined;
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get uuid(): string {
    return this.parent.uuid;
  }

  get undone(): boolean {
    return this.trail.undoneBy !== null;
  }

  /** Read from the message, so that revealing it through Foundry's own menu counts. */
  get visibility(): Visibility {
    const { blind, whisper } = this.parent;
    if (whisper.length === 0) return "public";
    if (blind) return "blind";
    return this.trail.forSelf ? "self" : "gm";
  }
}

/** The card that a message is, or continues. */
export function cardOf(message: unknown): AnyCard | null {
  const own = modelOf(message);
  if (!own?.trail.continues) return own;
  const first = modelOf(game.messages.get(own.trail.continues));
  return first?.parent.type === own.parent.type && !first.trail.continues ? first : null;
}

export function isContinuation(message: ChatMessage): boolean {
  return Boolean(modelOf(message)?.trail.continues);
}

function modelOf(message: unknown): AnyCard | null {
  const system: unknown = message instanceof ChatMessage ? message.system : null;
  return system instanceof Card ? system : null;
}

export function requireCard(uuid: string): AnyCard;
export function requireCard<Model>(uuid: string, type: abstract new (...args: never[]) => Model): Model;
export function requireCard(uuid: string, type: abstract new (...args: never[]) => unknown = Card): unknown {
  const card = cardOf(findDocument(uuid));
  if (!card) throw new Refusal("FAF.Refusal.cardGone");
  if (!(card instanceof type)) throw new Refusal("FAF.Refusal.wrongCard");
  return card;
}
