import { type Data, deepClone, messageOf } from "../../shared/data.ts";

export interface CleanOptions {
  /** The whole record being cleaned, for initial values that depend on it. */
  source?: Data;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;
  readonly options: Data;

  constructor(options: Data = {}) {
    this.options = options;
    const defaults = (this.constructor as typeof DataField)._defaults;
    for (const [key, value] of Object.entries(defaults))
      Reflect.set(this, key, key in options ? options[key] : value);
  }

  static get _defaults(): Data {
    const texts = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, initial: undefined, readonly: false, ...texts };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.hostEmptyValue(source) : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    const given = value === undefined ? this.getInitialValue(options.source) : value;
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  initialize(value: unknown, _model: object): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  protected _validateType(_value: unknown): void {
    // Any value will do for the base field.
  }

  /** What a required field starts as when it has no initial value. */
  protected hostEmptyValue(_source?: Data): unknown {
    return this.nullable ? null : undefined;
  }

  protected hostInnerProblems(_value: unknown, _path: string, _source: Data): string[] {
    return [];
  }

  hostProblems(value: unknown, path: string, source: Data): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    try {
      this._validateType(value);
      const validate = this.options.validate as ((value: unknown) => unknown) | undefined;
      if (validate?.(value) === false) throw new Error(this.validationError);
    } catch (error) {
      return [`${path}: ${messageOf(error)}`];
    }
    return this.hostInnerProblems(value, path, source);
  }

  hostMigrate(_value: unknown, _source: Data): void {
    // Only fields that hold a model have anything to migrate.
  }

  hostChild(_key: string): DataField | undefined {
    return undefined;
  }

  hostAdopt<Field extends DataField>(child: Field, name: string): Field {
    if (!(child instanceof DataField)) throw new Error(`"${name}" is not a DataField`);
    if (child.parent)
      throw new Error(`The field "${child.fieldPath}" already belongs to a parent and cannot be reused`);
    return Object.assign(child, { parent: this, name });
  }
}
