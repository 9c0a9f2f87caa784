import { type Data, isPlainObject } from "../../shared/data.ts";
import { type CleanOptions, DataField } from "./data-field.ts";

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.hostAdopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? [...(value as unknown[])].map((item) => this.element.toObject(item)) : value;
  }

  /** Indexed paths arrive as an object, and become a new array that knows nothing of the old one. */
  protected override _cast(value: unknown): unknown[] {
    if (isPlainObject(value)) return Array.from(Object.assign([], value));
    return Array.isArray(value) || value instanceof Set ? [...(value as unknown[])] : [value];
  }

  protected override _cleanType(value: unknown[], options: CleanOptions): unknown[] {
    return value.map((item) => this.element.clean(item, options));
  }

  protected override _validateType(value: unknown[]): void {
    if (value.length < this.min) throw new Error(`cannot have fewer than ${String(this.min)} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${String(this.max)} elements`);
  }

  protected override hostEmptyValue(): unknown[] {
    return [];
  }

  protected override hostInnerProblems(value: unknown[], path: string, source: Data): string[] {
    return value.flatMap((item, index) =>
      this.element.hostProblems(item, `${path}.${String(index)}`, source),
    );
  }

  override hostMigrate(value: unknown, source: Data): void {
    if (Array.isArray(value)) for (const item of value) this.element.hostMigrate(item, source);
  }

  override hostChild(key: string): DataField | undefined {
    return key === "element" ? this.element : undefined;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    return value ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
