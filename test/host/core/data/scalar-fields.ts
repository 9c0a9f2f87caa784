import type { Data } from "../../shared/data.ts";
import { DataField } from "./data-field.ts";

type Choices = unknown[] | Data;

export function checkChoice(choices: Choices | (() => Choices) | undefined, value: unknown): void {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list || (Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, String(value)))) return;
  throw new Error(`${String(value)} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("nullable" in options)) this.nullable = false;
  }

  static override get _defaults(): Data {
    const bounds = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...bounds, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: number | null): number | null {
    if (value === null) return null;
    const step = this.step ?? (this.integer ? 1 : 0);
    const rounded = step ? Math.round(value / step) * step : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: number): void {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("blank" in options)) this.blank = false;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  protected override hostEmptyValue(): unknown {
    return this.blank ? "" : super.hostEmptyValue();
  }

  protected override _cast(value: unknown): string {
    return this.trim ? String(value).trim() : String(value);
  }

  protected override _cleanType(value: string): string | null {
    return value === "" && !this.blank && this.nullable ? null : value;
  }

  protected override _validateType(value: string): void {
    if (value !== "") checkChoice(this.choices, value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}
