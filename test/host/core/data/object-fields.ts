import { asData, type Data, deepClone, isPlainObject } from "../../shared/data.ts";
import { reportError } from "../runtime.ts";
import { type CleanOptions, DataField } from "./data-field.ts";
import { toPlain } from "./schema-field.ts";

function mapValues(object: Data, transform: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  protected override _cast(value: unknown): Data {
    return toPlain(value);
  }

  protected override hostEmptyValue(): Data {
    return {};
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => unknown) | undefined;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.hostAdopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }

  protected override _cleanType(value: Data, options: CleanOptions): Data {
    for (const key of Object.keys(value)) {
      if (this.validateKey?.(key) !== false) continue;
      reportError(`The key "${key}" of "${this.fieldPath}" is not valid and was dropped`);
      Reflect.deleteProperty(value, key);
    }
    return mapValues(value, (entry) => this.element.clean(entry, options));
  }

  protected override hostInnerProblems(value: Data, path: string, source: Data): string[] {
    return Object.entries(value).flatMap(([key, entry]) =>
      this.element.hostProblems(entry, `${path}.${key}`, source),
    );
  }

  override hostMigrate(value: unknown, source: Data): void {
    for (const entry of Object.values(asData(value))) this.element.hostMigrate(entry, source);
  }

  override hostChild(key: string): DataField | undefined {
    return key === "element" ? this.element : undefined;
  }
}
