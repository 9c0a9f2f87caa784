import type { Data } from "../../shared/data.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import { NumberField } from "../data/fields.ts";
import type { Schema } from "../data/schema-field.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collections.ts";
import {
  EmbeddedCollectionField,
  flag,
  id,
  identity,
  image,
  integer,
  text,
  typed,
} from "./document-fields.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    const who = { actorId: id(), tokenId: id(), sceneId: id(), name: text(), img: image(null) };
    const state = { initiative: new NumberField({ required: true }), hidden: flag(), defeated: flag() };
    return { ...identity(), ...typed("Combatant"), ...who, ...state };
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has("dead") ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? null;
  }
}

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

interface TurnContext {
  round: number;
  turn?: number;
  skipped: boolean;
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare combatants: DocumentCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;
  /** The turn and round events that this client has run, for a test to read. */
  readonly hostEvents: string[] = [];

  static override defineSchema(): Schema {
    const state = { scene: id(), active: flag(), round: integer(), turn: integer(null), sort: integer() };
    return {
      ...identity(),
      ...typed("Combat"),
      ...state,
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    const { _sortCombatants } = this as { _sortCombatants: (a: Combatant, b: Combatant) => number };
    this.turns = this.combatants.contents.sort(_sortCombatants);
    const { round, turn, combatant } = this;
    this.previous = this.current;
    this.current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  async startCombat(): Promise<this> {
    return this.#advance("combatStart", { round: 1, turn: 0 });
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length
      ? this.#advance("combatTurn", { round: this.round, turn })
      : this.nextRound();
  }

  async nextRound(): Promise<this> {
    return this.#advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 });
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (("round" in changes || "turn" in changes) && options.turnEvents !== false)
      void this._manageTurnEvents();
  }

  /** A move up the list is a rewind and has no events. A move down has them for every turn that it jumps over. */
  protected async _manageTurnEvents(): Promise<void> {
    const { previous, current, turns } = this;
    const place = ({ round, turn }: TurnState): number =>
      round ? (round - 1) * turns.length + (turn ?? -1) : -1;
    const [from, to] = [place(previous), game.user.isActiveGM ? place(current) : -1];
    const at = (step: number, skipped: boolean): [Combatant, TurnContext] => {
      const turn = step % turns.length;
      return [turns[turn] as Combatant, { round: Math.floor(step / turns.length) + 1, turn, skipped }];
    };
    for (let step = from; step < to; step += 1) {
      const [next, context] = at(step + 1, step + 1 < to);
      if (step >= 0) await this._onEndTurn(...at(step, step > from));
      if (context.turn === 0 && step >= 0)
        await this._onEndRound({ round: context.round - 1, skipped: false });
      if (context.turn === 0) await this._onStartRound({ round: context.round, skipped: false });
      await this._onStartTurn(next, context);
      if (next.token) await this._clearMovementHistoryOnStartTurn(next, context);
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  protected _onEndTurn({ name }: Combatant, { skipped }: TurnContext): Promise<void> {
    return this.#note(`${name} ends${skipped ? " (skipped)" : ""}`);
  }

  protected _onEndRound({ round }: TurnContext): Promise<void> {
    return this.#note(`round ${String(round)} ends`);
  }

  protected _onStartRound({ round }: TurnContext): Promise<void> {
    return this.#note(`round ${String(round)} starts`);
  }

  protected _onStartTurn({ name }: Combatant, { skipped }: TurnContext): Promise<void> {
    return this.#note(`${name} starts${skipped ? " (skipped)" : ""}`);
  }

  protected _clearMovementHistoryOnStartTurn({ name }: Combatant, _context: TurnContext): Promise<void> {
    return this.#note(`${name} may move`);
  }

  #note(event: string): Promise<void> {
    this.hostEvents.push(event);
    return Promise.resolve();
  }

  async #advance(hook: string, changes: Data): Promise<this> {
    const options = { direction: 1 };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
}
