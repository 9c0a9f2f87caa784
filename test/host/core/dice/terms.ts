import type { Data } from "../../shared/data.ts";
import { CONFIG } from "../config.ts";
import { runtime } from "../runtime.ts";

export interface TermData extends Data {
  number?: number;
  faces?: number;
  operator?: string;
  results?: DieResult[];
  options?: { flavor?: string };
  evaluated?: boolean;
}

interface DieResult {
  result: number;
  active: boolean;
}

export abstract class RollTerm {
  readonly options: { flavor?: string };
  _evaluated: boolean;

  constructor({ options = {}, evaluated = false }: TermData = {}) {
    this.options = options;
    this._evaluated = evaluated;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  evaluate(): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated`);
    this._evaluated = true;
    return this;
  }

  toJSON(): TermData {
    const { _evaluated, ...own } = this as object as Data;
    return { class: this.constructor.name, ...own, evaluated: Boolean(_evaluated) };
  }
}

export class NumericTerm extends RollTerm {
  readonly number: number;

  constructor(data: TermData) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  readonly operator: string;

  constructor(data: TermData) {
    super({ ...data, evaluated: true });
    this.operator = data.operator ?? "+";
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[] = [];
  readonly results: DieResult[];

  constructor(data: TermData = {}) {
    super({ evaluated: Boolean(data.results?.length), ...data });
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.results = data.results ?? [];
  }

  get denomination(): string {
    return `d${String(this.faces)}`;
  }

  get expression(): string {
    return `${String(this.number)}d${String(this.faces)}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  protected get hostLowestFace(): number {
    return 1;
  }

  override evaluate(): this {
    super.evaluate();
    while (this.results.length < this.number) this.results.push({ result: this.#nextFace(), active: true });
    return this;
  }

  #nextFace(): number {
    const lowest = this.hostLowestFace;
    const face = runtime.faces.shift() ?? lowest + Math.floor(CONFIG.Dice.randomUniform() * this.faces);
    if (face < lowest || face >= lowest + this.faces) {
      throw new Error(`The queued face ${String(face)} is not on the dice of ${this.expression}`);
    }
    return face;
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
}

export class FateDie extends DiceTerm {
  static override DENOMINATION = "f";

  constructor(data: TermData = {}) {
    super({ ...data, faces: 3 });
  }

  override get denomination(): string {
    return FateDie.DENOMINATION;
  }

  override get expression(): string {
    return `${String(this.number)}df`;
  }

  protected override get hostLowestFace(): number {
    return -1;
  }
}
