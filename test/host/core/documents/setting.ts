import type { Data } from "../../shared/data.ts";
import { JSONField } from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import { game } from "../game.ts";
import { id, identity, name } from "./document-fields.ts";
import { Document } from "./document.ts";

export class Setting extends Document {
  static override documentName = "Setting";

  declare key: string;

  static override defineSchema(): Schema {
    return { ...identity(), key: name(), value: new JSONField({ required: true }), user: id() };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (game.settings.hostRemember(this._source)) game.settings.hostAnnounce(this.key);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (game.settings.hostRemember(this._source)) game.settings.hostAnnounce(this.key);
  }
}
