import type { Data } from "../../shared/data.ts";
import { DataModel } from "./data-model.ts";
import type { SchemaField } from "./schema-field.ts";

const nothing = (): undefined => undefined;

export class TypeDataModel extends DataModel {
  declare prepareBaseData: () => void;
  declare prepareDerivedData: () => void;
  declare _preCreate: (data: Data, options: Data, user: unknown) => Promise<unknown>;
  declare _preUpdate: (changes: Data, options: Data, user: unknown) => Promise<unknown>;
  declare _preDelete: (options: Data, user: unknown) => Promise<unknown>;
  declare _onCreate: (data: Data, options: Data, userId: string) => void;
  declare _onUpdate: (changes: Data, options: Data, userId: string) => void;
  declare _onDelete: (options: Data, userId: string) => void;

  static {
    const later = (): Promise<void> => Promise.resolve();
    Object.assign(this.prototype, { prepareBaseData: nothing, prepareDerivedData: nothing });
    Object.assign(this.prototype, { _preCreate: later, _preUpdate: later, _preDelete: later });
    Object.assign(this.prototype, { _onCreate: nothing, _onUpdate: nothing, _onDelete: nothing });
  }

  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }
}
