import type { Changes } from "../../commands/changes.ts";
import type { Visibility } from "../compat.ts";
import { findDocument } from "../documents.ts";
import { booleanField, textField } from "../fields.ts";
import { Refusal } from "../refusal.ts";
import type { GameId } from "../ruleset.ts";
import type { Phrase } from "../text.ts";

/** Where to find a ledger entry that a card caused. */
export interface Receipt {
  actor: string;
  entry: string;
}

/** What the writer keeps on every card. */
export interface Trail {
  /** The id of the request that last wrote the card. */
  request: string;
  receipts: Receipt[];
  /** The name of whoever undid the card. */
  undoneBy: string | null;
  /** Marks a self roll, which by its recipients alone can look the same as a roll for the GM. */
  forSelf: boolean;
}

/** What one reader has open and has typed on a card. It is never stored. */
export interface CardViewer {
  /** Opened and closed by `<button data-action="panel" data-panel="name">`. */
  panel: string | null;
  /** The values of the controls that the reader has touched, by name. */
  draft: Record<string, unknown>;
}

export interface CardEvent {
  /** The dataset of the button with `data-action`, or of the control with `data-change`. */
  data: DOMStringMap;
  /** The value of every named control on the card. */
  form: Record<string, unknown>;
  shiftKey: boolean;
}

/** Once an action succeeds, the card's open panel closes. A `Refusal` is shown, and leaves it open. */
export type CardActions = Record<string, (event: CardEvent) => unknown>;

export interface Waiting {
  /** The UUID of the actor whose owner must answer, or null for the GM. */
  actor: string | null;
  what: Phrase;
}

/** A card of any kind, as the code that serves all of them sees it. */
export interface AnyCard {
  readonly parent: ChatMessage;
  readonly _source: object;
  readonly trail: Trail;
  readonly id: string;
  readonly uuid: string;
  readonly game: GameId;
  readonly template: string;
  readonly visibility: Visibility;
  readonly settled: boolean;
  readonly undone: boolean;
  readonly undoable: boolean;
  readonly actions: CardActions | Promise<CardActions>;
  view(viewer: CardViewer): object | Promise<object>;
  waitingFor(): Waiting[];
  planUndo?(sender: User, changes: Changes): void;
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

  static override defineSchema(): foundry.data.fields.DataSchema {
    const { ArrayField, SchemaField, StringField } = foundry.data.fields;
    const receipts = new ArrayField(new SchemaField({ actor: textField(), entry: textField() }));
    const undoneBy = new StringField({ required: true, nullable: true, initial: null });
    return { trail: new SchemaField({ request: textField(), receipts, undoneBy, forSelf: booleanField() }) };
  }

  abstract get game(): GameId;

  /** The path of the template for the card's body. */
  abstract get template(): string;

  /** The template's context, for `game.user`. It must have no side effects. */
  abstract view(viewer: CardViewer): object | Promise<object>;

  get actions(): CardActions | Promise<CardActions> {
    return {};
  }

  /** False while the card still has a step to play. */
  get settled(): boolean {
    return true;
  }

  /** Whose answers the card needs. Each gets a lasting "waiting for you" entry. */
  waitingFor(): Waiting[] {
    return [];
  }

  /** Lets a card refuse an undo, or add changes to it. */
  planUndo?(sender: User, changes: Changes): void;

  get id(): string {
    return this.parent.id ?? "";
  }

  get uuid(): string {
    return this.parent.uuid;
  }

  get undone(): boolean {
    return this.trail.undoneBy !== null;
  }

  get undoable(): boolean {
    return this.parent.isRoll || this.trail.receipts.length > 0;
  }

  /** Read from the message, so that revealing it through Foundry's own menu counts. */
  get visibility(): Visibility {
    const { blind, whisper } = this.parent;
    if (whisper.length === 0) return "public";
    if (blind) return "blind";
    return this.trail.forSelf ? "self" : "gm";
  }
}

export function cardOf(message: unknown): AnyCard | null {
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
