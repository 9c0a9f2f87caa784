import { asData, type Data, isPlainObject } from "../../shared/data.ts";
import { reportError } from "../runtime.ts";
import { type CleanOptions, DataField } from "./data-field.ts";

export type Schema = Record<string, DataField>;

/** A model given where its data is expected stands for that data. */
export function toPlain(value: unknown): Data {
  const { toObject } = value as { toObject?: () => Data };
  return typeof toObject === "function" ? toObject.call(value) : asData(value);
}

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) this.hostAdopt(field, name);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  *[Symbol.iterator](): Generator<DataField> {
    yield* this.values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => field?.hostChild(key), this);
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isPlainObject(value)) return value;
    return Object.fromEntries(
      this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]),
    );
  }

  override toObject(value: unknown): unknown {
    if (value === null || value === undefined) return value;
    return Object.fromEntries(
      this.entries().map(([name, field]) => [name, field.toObject((value as Data)[name])]),
    );
  }

  protected override _cast(value: unknown): Data {
    return toPlain(value);
  }

  protected override _cleanType(value: Data, { source = value }: CleanOptions): Data {
    for (const key of Object.keys(value)) {
      if (this.has(key)) continue;
      const path = [this.fieldPath, key].filter(Boolean).join(".");
      if (value[key] !== undefined) reportError(`The key "${path}" is not in the schema and was dropped`);
      Reflect.deleteProperty(value, key);
    }
    for (const [name, field] of this.entries()) value[name] = field.clean(value[name], { source });
    return value;
  }

  protected override hostEmptyValue(): Data {
    return {};
  }

  protected override hostInnerProblems(value: Data, path: string, source: Data): string[] {
    return this.entries().flatMap(([name, field]) =>
      field.hostProblems(value[name], path ? `${path}.${name}` : name, source),
    );
  }

  override hostMigrate(value: unknown, source: Data): void {
    if (isPlainObject(value))
      for (const [name, field] of this.entries()) field.hostMigrate(value[name], source);
  }

  override hostChild(key: string): DataField | undefined {
    return this.get(key);
  }
}
