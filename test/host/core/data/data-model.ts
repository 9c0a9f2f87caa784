import { applyChanges, changesBetween, overwrite } from "../../shared/changes.ts";
import { type Data, deepClone, messageOf } from "../../shared/data.ts";
import { reportError, swallowing, unsupported } from "../runtime.ts";
import { expandObject } from "../utils/objects.ts";
import { decodeOperators, encodeOperators } from "./operators.ts";
import { type Schema, SchemaField, toPlain } from "./schema-field.ts";

export interface ModelContext {
  parent?: DataModel | null;
  strict?: boolean;
  /** The data is part of the parent's source: already clean, and to be shared rather than copied. */
  hostShared?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare readonly _source: Data;
  declare readonly parent: DataModel | null;
  declare invalid: boolean;

  constructor(data: object = {}, context: ModelContext = {}) {
    const { parent = null, strict = true, hostShared = false } = context;
    Object.defineProperties(this, {
      _source: { value: hostShared ? data : this.hostClass.hostCleanCopy(data) },
      parent: { value: parent },
      invalid: { value: false, writable: true },
    });
    this._configure(context);
    if (!hostShared) this.validate({ strict });
    this._initialize({ strict });
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source, { source }) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema.hostMigrate(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    swallowing(`${this.name}.migrateData`, () => {
      if (this.migrateData(source) !== source) throw new Error("must mutate and return its argument");
    });
    return source;
  }

  static validateJoint(_data: Data): void {
    // A model with rules that span fields overrides this.
  }

  static fromSource<T>(this: new (data: object, context: ModelContext) => T, source: Data, context = {}): T {
    return new this(source, { strict: false, ...context });
  }

  static hostCleanCopy(data: object): Data {
    return this.cleanData(this.migrateDataSafe(expandObject(toPlain(data))));
  }

  static hostProblems(source: Data, path = ""): string[] {
    const problems = this.schema.hostProblems(source, path, source);
    try {
      if (problems.length === 0) this.validateJoint(source);
      return problems;
    } catch (error) {
      return [messageOf(error)];
    }
  }

  get hostClass(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.hostClass.schema;
  }

  protected _configure(_context: ModelContext): void {
    // Documents set themselves up here, since class fields are assigned too late.
  }

  protected _initialize(_options: { strict?: boolean } = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") Reflect.set(this, name, value);
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ strict = true, changes }: { strict?: boolean; changes?: Data } = {}): boolean {
    const error = this.hostFailure(
      changes ? this.hostChangedCopy(encodeOperators(expandObject(changes))) : this._source,
    );
    if (!changes) this.invalid = error !== undefined;
    if (error && strict) throw error;
    if (error) reportError(error);
    return !error;
  }

  updateSource(changes: Data = {}, options: { dryRun?: boolean } = {}): Data {
    const expanded = this.hostMigrateChanges(expandObject(changes));
    const { next, difference } = this.hostTry(expanded, options);
    if (!options.dryRun) {
      overwrite(this._source, next);
      this.reset();
    }
    return decodeOperators(difference);
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: ModelContext = {}): DataModel {
    const data = applyChanges(this.toObject(), encodeOperators(expandObject(changes)));
    return new this.hostClass(data, { parent: this.parent, ...context });
  }

  hostMigrateChanges(changes: Data): Data {
    return this.hostClass.migrateDataSafe(changes);
  }

  /** A dry run of an update. Throws if the result is invalid. */
  hostTry(changes: Data, options: Data): { next: Data; difference: Data } {
    if (options.recursive === false) unsupported("updates with recursive: false");
    const encoded = encodeOperators(changes);
    const next = this.hostChangedCopy(encoded);
    const error = this.hostFailure(next);
    if (error) throw error;
    return { next, difference: changesBetween(this._source, next, options.diff === false ? encoded : {}) };
  }

  private hostChangedCopy(encoded: Data): Data {
    return this.hostClass.cleanData(applyChanges(deepClone(this._source), encoded));
  }

  private hostFailure(source: Data): DataModelValidationError | undefined {
    const problems = this.hostClass.hostProblems(source);
    if (problems.length === 0) return undefined;
    return new DataModelValidationError(`${this.hostClass.name} validation errors: ${problems.join("; ")}`);
  }
}
