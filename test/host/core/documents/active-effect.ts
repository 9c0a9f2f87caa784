import { SetField } from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import { flag, identity, image, name, text, typed } from "./document-fields.ts";
import { Document } from "./document.ts";

/** Only a status icon: the host applies no changes. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare img: string | null;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    const own = { name: name(), img: image(null), disabled: flag(), statuses: new SetField(text()) };
    return { ...identity(), ...typed("ActiveEffect"), ...own };
  }
}
