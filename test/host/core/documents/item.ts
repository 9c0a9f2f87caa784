import type { Data } from "../../shared/data.ts";
import type { Schema } from "../data/schema-field.ts";
import type { Actor } from "./actor.ts";
import { EmbeddedCollectionField, filed, image, typed } from "./document-fields.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare img: string;

  static override defineSchema(): Schema {
    return {
      ...filed(),
      ...typed("Item"),
      img: image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}
