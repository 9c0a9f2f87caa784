import { ArrayField, HTMLField, SchemaField } from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import type { DocumentCollection } from "./collections.ts";
import { EmbeddedCollectionField, filed, flag, integer, text } from "./document-fields.ts";
import { Document } from "./document.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare title: { show: boolean; level: number };
  declare text: { content: string };

  static override defineSchema(): Schema {
    const { folder: _folder, ...common } = filed();
    const title = new SchemaField({ show: flag(true), level: integer(1) });
    const body = new SchemaField({ format: integer(1), content: new HTMLField() });
    return { ...common, type: text("text"), title, text: body };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    // compilePack gives every journal its `categories`. The system uses none, so they can hold nothing here.
    const categories = new ArrayField(new SchemaField({}));
    return { ...filed(), categories, pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}
