import { asData, type Data } from "../../shared/data.ts";
import { CONFIG } from "../config.ts";
import { CONST } from "../constants.ts";
import { SchemaField } from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { getProperty, setProperty } from "../utils/objects.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { DocumentCollection } from "./collections.ts";
import { EmbeddedCollectionField, filed, image, typed } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Item } from "./item.ts";
import { tokenAppearance, type TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  declare img: string;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...filed(),
      ...typed("Actor"),
      img: image((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new SchemaField(tokenAppearance()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = this.items.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  override getUserLevel(user?: User): number {
    return this.token ? this.token.getUserLevel(user) : super.getUserLevel(user);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(
      this.effects.contents.flatMap((effect) => (effect.disabled ? [] : [...effect.statuses])),
    );
  }

  getRollData(): unknown {
    return this.system;
  }

  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const placed = game.scenes.find((scene) => scene.active)?.tokens.contents ?? [];
    const own = placed.filter((token) => (this.token ? token === this.token : token.actorId === this.id));
    return own
      .filter((token) => !linked || token.actorLink)
      .map((token) => (asDocuments ? token : token.object));
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: Record<string, boolean> = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects.find((effect) => effect.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const present = this.effects
      .filter(({ statuses }) => statuses.size === 1 && statuses.has(id))
      .map(({ id }) => id);
    if (present.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = {
      _id: status._id,
      name: game.i18n.localize(status.name),
      img: status.img,
      statuses: [id],
    };
    const flags = overlay ? { core: { overlay } } : {};
    return (await this.createEmbeddedDocuments("ActiveEffect", [{ ...effect, flags }], { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const next = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const limit = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.min(Math.max(next, 0), limit) : next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = asData(texture).src === CONST.DEFAULT_TOKEN ? this.img : asData(texture).src;
    this.updateSource({ prototypeToken: { name: name === "" ? this.name : name, texture: { src } } });
    return undefined;
  }

  /** A new portrait reaches the prototype token only while that has the default artwork. */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const path = "prototypeToken.texture.src";
    const { texture } = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    if (
      changes.img &&
      !this.isToken &&
      !getProperty(changes, path) &&
      getProperty(this, path) === texture.src
    )
      setProperty(changes, path, changes.img);
    return undefined;
  }
}
