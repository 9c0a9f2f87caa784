import { type Data, deepClone } from "../../shared/data.ts";
import { CONFIG, configOf } from "../config.ts";
import { currentMode, modeOption } from "../documents/message-modes.ts";
import { game } from "../game.ts";
import { templates } from "../templates.ts";
import { escapeHTML } from "../utils/text.ts";
import { parseFormula, termFromData } from "./parse.ts";
import { DiceTerm, OperatorTerm, type RollTerm, type TermData } from "./terms.ts";

const CORE_TEMPLATE = "templates/dice/roll.hbs";

interface RenderOptions extends Data {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

export class Roll {
  static CHAT_TEMPLATE = CORE_TEMPLATE;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.terms = parseFormula(formula, data);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static fromData(data: Data): Roll {
    const Registered = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Registered)
      throw new Error(`Unable to recreate ${String(data.class)}: it is not in CONFIG.Dice.rolls`);
    const roll = new Registered(String(data.formula), undefined, deepClone(data.options) as Data);
    roll.terms = (deepClone(data.terms) as TermData[]).map(termFromData);
    if (data.evaluated ?? true) Object.assign(roll, { _evaluated: true, _total: data.total });
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = Object.assign(new this("", {}, options), { terms });
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    if (operands.every((term) => term._evaluated)) return roll.#finish();
    if (operands.some((term) => term._evaluated))
      throw new Error("The terms must be all evaluated or all not");
    return roll;
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(_options: Data = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is immutable`);
    this._evaluated = true;
    await Promise.resolve();
    for (const term of this.terms) if (!term._evaluated) term.evaluate();
    return this.#finish();
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  reroll(options?: Data): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async render({ template, ...options }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const path = template ?? (this.constructor as typeof Roll).CHAT_TEMPLATE;
    const context = await this._prepareChatRenderContext({ isPrivate: false, ...options });
    if (path !== CORE_TEMPLATE) return templates.render(path, context);
    const [formula, total] = [escapeHTML(context.formula), escapeHTML(context.total)];
    return `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`;
  }

  protected _prepareChatRenderContext({ flavor, isPrivate }: RenderOptions): Promise<Data> {
    const shown = isPrivate
      ? { formula: "???", total: "?" }
      : { formula: this.formula, total: this.total, flavor };
    return Promise.resolve({ ...shown, user: game.userId, tooltip: "" });
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const message = { author: game.userId, content: String(this.total), ...data, rolls: [this] };
    const { documentClass } = configOf("ChatMessage");
    if (!create) return new documentClass(message).toObject();
    return documentClass.create(message, { [modeOption()]: currentMode(), ...options });
  }

  #finish(): this {
    const signOf = (term?: RollTerm): number =>
      term instanceof OperatorTerm && term.operator === "-" ? -1 : 1;
    this._total = this.terms.reduce(
      (sum, { total }, index) =>
        typeof total === "number" ? sum + signOf(this.terms[index - 1]) * total : sum,
      0,
    );
    this._evaluated = true;
    return this;
  }
}
