import { type Data, isPlainObject } from "../../shared/data.ts";
import { configOf } from "../config.ts";
import { DataField } from "../data/data-field.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import { game } from "../game.ts";
import type { Document } from "./document.ts";

const TYPES_WITHOUT_BASE = ["Actor", "Item"];

export function typesOf(documentName: string): string[] {
  return ["base", ...Object.keys(game.system.documentTypes?.[documentName] ?? {})];
}

/** The `system` field, whose model depends on the document's `type`. */
class TypeDataField extends fields.ObjectField {
  constructor(private readonly documentName: string) {
    super();
  }

  private modelFor({ type }: Data): typeof TypeDataModel | undefined {
    return configOf(this.documentName).dataModels[String(type)];
  }

  override initialize(value: unknown, parent: Document): unknown {
    const Model = this.modelFor(parent._source);
    return Model ? new Model(value as Data, { parent, hostShared: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? super.toObject(value) : (value as TypeDataModel).toObject(false);
  }

  protected override _cleanType(value: Data, { source = {} }: { source?: Data }): Data {
    return this.modelFor(source)?.cleanData(value) ?? value;
  }

  protected override hostInnerProblems(value: Data, path: string, source: Data): string[] {
    return this.modelFor(source)?.hostProblems(value, path) ?? [];
  }

  override hostMigrate(value: unknown, source: Data): void {
    if (isPlainObject(value)) this.modelFor(source)?.migrateDataSafe(value);
  }
}

/** Each child cleans and validates itself, so that one bad item does not take its actor with it. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  override initialize(_value: unknown, parent: Document): unknown {
    return parent.getEmbeddedCollection(this.documentName);
  }

  override toObject(value: unknown): unknown {
    return [...(value as Document[])].map((child) => child.toObject(false));
  }

  protected override _cast(value: unknown): Data[] {
    return [...(value as Data[])].map((child) =>
      isPlainObject(child) ? child : (child as Document).toObject(),
    );
  }
}

export class ForeignDocumentField extends fields.DocumentIdField {
  constructor(
    private readonly documentName: string,
    options: Data = {},
  ) {
    super(options);
  }

  override initialize(id: unknown, owner: Document): () => Document | null {
    return () => {
      const home = owner.pack ? game.packs.get(owner.pack)?.folders : game.collections.get(this.documentName);
      return home?.get(id as string | null) ?? null;
    };
  }

  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }
}

export const text = (initial = ""): DataField => new fields.StringField({ required: true, initial });
export const flag = (initial = false): DataField => new fields.BooleanField({ initial });
export const name = (): DataField => new fields.StringField({ required: true, blank: false });
export const id = (): DataField => new fields.DocumentIdField();
export const image = (initial: unknown): DataField =>
  new fields.FilePathField({ categories: ["IMAGE"], initial });
export const integer = (initial: number | null = 0): DataField =>
  new fields.NumberField({ required: true, integer: true, nullable: initial === null, initial });

export function identity(): Schema {
  return { _id: id(), flags: new fields.ObjectField(), _stats: new fields.ObjectField() };
}

/** The fields of a document that stands in a sidebar directory. */
export function filed(): Schema {
  const ownership = new fields.ObjectField({ initial: { default: 0 } });
  return {
    ...identity(),
    name: name(),
    folder: new ForeignDocumentField("Folder"),
    sort: integer(),
    ownership,
  };
}

export function typed(documentName: string): Schema {
  const hasBase = !TYPES_WITHOUT_BASE.includes(documentName);
  const choices = (): string[] => typesOf(documentName).filter((type) => hasBase || type !== "base");
  const type = new fields.StringField({ required: true, choices, initial: hasBase ? "base" : undefined });
  return { type, system: new TypeDataField(documentName) };
}
