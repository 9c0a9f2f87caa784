import type { Data } from "../../shared/data.ts";
import type { Schema } from "../data/schema-field.ts";
import { StringField } from "../data/fields.ts";
import { game } from "../game.ts";
import { ForeignDocumentField, identity, integer, name, text } from "./document-fields.ts";
import { Document } from "./document.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  declare folder: Folder | null;
  declare sorting: string;

  static override defineSchema(): Schema {
    const place = { folder: new ForeignDocumentField("Folder"), sorting: text("a"), sort: integer() };
    const color = new StringField({ required: true, nullable: true, blank: false, initial: null });
    return { ...identity(), ...place, name: name(), type: name(), description: text(), color };
  }

  /** In a compendium these are index entries, not documents. */
  get contents(): (Document | Data)[] {
    if (this.pack) return game.packs.get(this.pack)?.index.filter(({ folder }) => folder === this.id) ?? [];
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const all = this.pack ? game.packs.get(this.pack)?.folders : game.folders;
    const children = all?.filter(({ _source }) => _source.folder === this.id) ?? [];
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
