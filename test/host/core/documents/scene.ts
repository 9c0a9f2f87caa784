import { applyDelta } from "../../shared/actor-delta.ts";
import type { Data } from "../../shared/data.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import { configOf } from "../config.ts";
import { CONST } from "../constants.ts";
import { ObjectField, SchemaField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import { game } from "../game.ts";
import { getProperty } from "../utils/objects.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collections.ts";
import {
  EmbeddedCollectionField,
  filed,
  flag,
  id,
  identity,
  image,
  integer,
  text,
} from "./document-fields.ts";
import { Document } from "./document.ts";
import { Token } from "./token.ts";
import type { User } from "./user.ts";

function bar(attribute: () => string | undefined): SchemaField {
  const initial = (): string | null => attribute() ?? null;
  return new SchemaField({
    attribute: new StringField({ required: true, nullable: true, blank: false, initial }),
  });
}

/** The fields that a placed token shares with an actor's prototype token. */
export function tokenAppearance(): Schema {
  return {
    name: text(),
    actorLink: flag(),
    displayName: integer(),
    displayBars: integer(),
    disposition: integer(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    texture: new SchemaField({ src: image(CONST.DEFAULT_TOKEN) }),
    sight: new SchemaField({ enabled: flag() }),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    flags: new ObjectField(),
  };
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();
const placeables = new WeakMap<TokenDocument, Token>();

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare texture: { src: string };
  /** The host's scenes have none. A test may add one. */
  readonly regions = new Set<object>();

  static override defineSchema(): Schema {
    const placement = { actorId: id(), delta: new ObjectField(), x: integer(), y: integer(), hidden: flag() };
    return { ...identity(), ...tokenAppearance(), ...placement };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!syntheticActors.has(this)) this.hostRefreshActor();
    return syntheticActors.get(this) ?? null;
  }

  get object(): Token {
    const token = placeables.get(this) ?? new Token(this);
    placeables.set(this, token);
    return token;
  }

  override getUserLevel(user?: User): number {
    return this.baseActor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareBaseData(): void {
    if (syntheticActors.has(this)) this.hostRefreshActor();
  }

  getBarAttribute(barName: string): Data | null {
    const attribute = getProperty(this, `${barName}.attribute`);
    if (typeof attribute !== "string") return null;
    const found = getProperty(this.actor?.system, attribute);
    if (typeof found === "number") return { type: "value", attribute, value: found };
    const [value, max] = [getProperty(found, "value"), getProperty(found, "max")];
    return value === undefined || max === undefined ? null : { type: "bar", attribute, value, max };
  }

  hostRefreshActor(): void {
    if (!this.baseActor) return;
    const source = applyDelta(this.baseActor._source, this._source.delta);
    const known = syntheticActors.get(this);
    known?.hostLoad(source);
    const context = { parent: this, hostUnprepared: true };
    const actor = known ?? (configOf("Actor").documentClass.fromSource(source, context) as Actor);
    syntheticActors.set(this, actor);
    actor._safePrepareData();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    for (const user of game.users) user.targets.delete(this.object);
    this.object.release();
  }
}

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare tokens: DocumentCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return {
      ...filed(),
      active: flag(),
      navigation: flag(),
      navName: new StringField(),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }
}
