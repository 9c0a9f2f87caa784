import { Card, type CardActions, type CardViewer, type Waiting } from "../../foundry/cards/card.ts";
import {
  choiceField,
  optionalIntegerField,
  phraseField,
  textField,
  integerField,
} from "../../foundry/fields.ts";
import type { ChoiceField, OptionalIntegerField, TextField } from "../../foundry/fields.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { GameId } from "../../foundry/ruleset.ts";
import { templatePath } from "../../foundry/system.ts";
import type { Phrase } from "../../foundry/text.ts";
import { INTENTS, PARTIES } from "../rules/exchange.ts";
import type { Intent, Invoke, Named, Throw } from "../rules/exchange.ts";
import type { Hit } from "../rules/settlement.ts";
import { ACTIONS, type Action } from "../rules/terms.ts";
import {
  invokeFields,
  listField,
  namedFields,
  optionalRecordField,
  recordField,
  throwFields,
} from "./fields.ts";
import type { FieldOf } from "./fields.ts";
import { rollView } from "./roll-view.ts";
import { waitingOn } from "./waiting.ts";

const STATES = ["open", "settled", "conceded"] as const;

type Schema = {
  actor: FieldOf<Named>;
  action: ChoiceField<Action>;
  roll: FieldOf<Throw>;
  difficulty: OptionalIntegerField;
  target: FieldOf<Named | null>;
  defence: FieldOf<Throw | null>;
  intent: ChoiceField<Intent>;
  /** The aspect to use or discover, or the obstacle or consequence to overcome. */
  aim: FieldOf<Named | null>;
  /** What the new aspect will be called. */
  aspectName: TextField;
  invokes: FieldOf<Invoke[]>;
  /** What the roller has picked, where the outcome leaves a choice. */
  choice: TextField;
  state: ChoiceField<(typeof STATES)[number]>;
  /** Damage that settling dealt and that is not yet absorbed. */
  hit: FieldOf<Hit | null>;
  /** What settling did, for people to read. */
  effects: FieldOf<Phrase[]>;
};

/** One action, from its dice to its last effect. */
export class RollCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      actor: recordField(namedFields()),
      action: choiceField(ACTIONS, "overcome"),
      roll: recordField(throwFields()),
      difficulty: optionalIntegerField(),
      target: optionalRecordField(namedFields()),
      defence: optionalRecordField(throwFields()),
      intent: choiceField(INTENTS, "create"),
      aim: optionalRecordField(namedFields()),
      aspectName: textField(),
      invokes: listField(recordField(invokeFields())),
      choice: textField(),
      state: choiceField(STATES, "open"),
      hit: optionalRecordField<Hit>({
        party: choiceField(PARTIES, "opposing"),
        shifts: integerField(1, { min: 1 }),
      }),
      effects: listField(phraseField()),
    };
  }

  get game(): GameId {
    return "fate";
  }

  get template(): string {
    return templatePath("fate/cards/roll");
  }

  /** A self roll changes nothing, so it has nothing to settle. */
  override get settled(): boolean {
    return this.visibility === "self" || (this.state !== "open" && this.hit === null);
  }

  override get undoable(): boolean {
    return super.undoable && this.mayBeUndoneBy(game.user);
  }

  override planUndo(sender: User): void {
    if (!this.mayBeUndoneBy(sender)) throw new Refusal("FAF.Refusal.undoOthersCard");
  }

  /** A defender or a helper may be the only one whom an open roll has cost anything, yet it is not theirs to cancel. */
  private mayBeUndoneBy(user: User): boolean {
    return this.settled || user.isGM || user.id === this.parent.author?.id;
  }

  override get actions(): Promise<CardActions> {
    return import("./roll-actions.ts").then(({ rollActions }) => rollActions(this));
  }

  view(viewer: CardViewer): Promise<object> {
    return rollView(this, viewer);
  }

  override waitingFor(): Waiting[] {
    return this.settled ? [] : waitingOn(this);
  }
}
