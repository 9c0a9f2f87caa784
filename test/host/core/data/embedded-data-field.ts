import { type Data, isPlainObject } from "../../shared/data.ts";
import type { DataModel } from "./data-model.ts";
import { SchemaField } from "./schema-field.ts";

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: Data = {},
  ) {
    super(model.defineSchema(), options);
  }

  override initialize(value: unknown, parent: object): unknown {
    return isPlainObject(value)
      ? new this.model(value, { parent: parent as DataModel, hostShared: true })
      : value;
  }

  override hostMigrate(value: unknown): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }
}
