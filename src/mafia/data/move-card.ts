import { Card, type Waiting } from "../../core/card.ts";
import { changesOnly } from "../../core/continuations.ts";
import { findActor, owns } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  countField,
  groupField,
  integerField,
  listField,
  referenceFields,
  richTextField,
  textField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type ListField,
  type ReferenceFields,
  type RichTextField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";
import { phrase } from "../../core/i18n.ts";
import { valueAt } from "../../lib/objects.ts";
import { MODIFIER_SOURCES, type Modifier } from "../rules/modifiers.ts";
import {
  awaitsChoice,
  changesAnything,
  effectsOn,
  impactOnRoller,
  impactOnTarget,
  isTargetImpactKnown,
  PLAY_KINDS,
  type Play,
  type PlayKind,
} from "../rules/play.ts";
import { STATS, type Stat } from "../rules/terms.ts";
import { CONDITIONS, type Condition } from "../rules/wounds.ts";
import { hasAdvance } from "./character.ts";
import { moveFields, type MoveFields } from "./move.ts";
import { titleOf } from "./wording.ts";

const TARGETS_KEYS = ["targetLeft"];
const ROLLERS_KEYS = ["chosen", "booked", "target", "debtParty"];

type Schema = {
  roller: GroupField<ReferenceFields>;
  byNpc: BooleanField;
  kind: ChoiceField<PlayKind>;
  /** Of the move or the weapon. */
  name: TextField;
  description: RichTextField;
  /** A copy, so that editing the item later leaves the card as it was played. */
  move: GroupField<MoveFields>;
  stat: ChoiceField<Stat | null>;
  faces: ListField<IntegerField>;
  modifiers: ListField<
    GroupField<{
      source: ChoiceField<Modifier["source"]>;
      value: IntegerField;
      id: TextField;
      name: TextField;
    }>
  >;
  safe: BooleanField;
  chosen: ListField<IntegerField>;
  /** Whether the roller's part has been applied. A private roll's waits for the GM. */
  applied: BooleanField;
  booked: GroupField<
    Record<"heat" | "bucks" | "wounds", IntegerField> & Record<"arrest" | "advance", BooleanField>
  >;
  target: GroupField<ReferenceFields>;
  /** How the move left its target; null until the target's part is applied. */
  targetLeft: ChoiceField<Condition | null>;
  /** The name of the other party to the move's debts, once they are recorded. */
  debtParty: TextField;
  /** The call for a roll that this one answers. */
  call: UuidField;
};

/** A bare stat roll, a move, a fight or lying low, from the dice to the last entry in the books. */
export class MoveCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      roller: groupField(referenceFields()),
      byNpc: booleanField(),
      kind: choiceField(PLAY_KINDS, "stat"),
      name: textField(),
      description: richTextField(),
      move: groupField(moveFields()),
      stat: choiceField(STATS, null),
      faces: listField(integerField(1, { min: 1, max: 6 })),
      modifiers: listField(
        groupField({
          source: choiceField(MODIFIER_SOURCES, "situation"),
          value: integerField(),
          id: textField(),
          name: textField(),
        }),
      ),
      safe: booleanField(),
      chosen: listField(countField()),
      applied: booleanField(),
      booked: groupField({
        heat: integerField(),
        bucks: integerField(),
        wounds: integerField(),
        arrest: booleanField(),
        advance: booleanField(),
      }),
      target: groupField(referenceFields()),
      targetLeft: choiceField(CONDITIONS, null),
      debtParty: textField(),
      call: uuidField(),
    };
  }

  get play(): Play {
    const { kind, move, faces, modifiers, safe, chosen, byNpc } = this.stored;
    return { kind, move, faces, modifiers, safe, chosen, byNpc };
  }

  /** Who stands to get what. A click sends it along, so that a card rewritten meanwhile is refused. */
  get stakes(): string {
    const { roller, target, play } = this;
    return JSON.stringify([roller.uuid, target.uuid, impactOnRoller(play), impactOnTarget(play, false)]);
  }

  get awaitsApproval(): boolean {
    return (
      !this.applied && this.visibility !== "self" && (this.move.needsApproval || changesAnything(this.play))
    );
  }

  /** Whether something has yet to fall on a target, named or not. */
  get needsTarget(): boolean {
    return !this.targetLeft && this.visibility !== "self" && effectsOn("target", this.play).length > 0;
  }

  get awaitsTarget(): boolean {
    return this.applied && this.needsTarget && isTargetImpactKnown(this.play) && this.target.uuid !== null;
  }

  get awaitsDebtParty(): boolean {
    const { play } = this;
    return (
      this.applied &&
      !this.byNpc &&
      !this.debtParty &&
      !awaitsChoice(play) &&
      effectsOn("debts", play).length > 0
    );
  }

  /** The card counts as settled meanwhile, since the advance is the character's business and not the roll's. */
  get awaitsAdvance(): boolean {
    const character = findActor(this.roller.uuid, "mafiaCharacter");
    return this.booked.advance && character !== null && hasAdvance(character, this.id);
  }

  /** The owners of the target and of the roller each take their own steps. The dice stay. */
  override allowsContinuation(user: User, before: object, after: object): boolean {
    const target = findActor(valueAt(before, "target.uuid") as string | null);
    const roller = findActor(this.roller.uuid);
    const keys = [
      ...(target && owns(user, target) ? TARGETS_KEYS : []),
      ...(roller && owns(user, roller) ? ROLLERS_KEYS : []),
    ];
    return changesOnly(before, after, keys);
  }

  override get settled(): boolean {
    return !(awaitsChoice(this.play) || this.awaitsApproval || this.awaitsTarget || this.awaitsDebtParty);
  }

  override waitingFor(): Waiting[] {
    const { roller, target, visibility } = this;
    // A player can read neither a blind roll nor a private one that the GM made for their character.
    const hidden = visibility === "blind" || (visibility !== "public" && this.parent.author?.isGM);
    const chooser = hidden ? null : roller.uuid;
    const steps = [
      { step: "choice", due: awaitsChoice(this.play), actor: chooser },
      { step: "approval", due: this.awaitsApproval, actor: null },
      { step: "advance", due: this.awaitsAdvance, actor: chooser },
      { step: "debt", due: this.awaitsDebtParty, actor: chooser },
      {
        step: "target",
        due: this.awaitsTarget,
        actor: visibility === "public" ? target.uuid : null,
      },
    ];
    const data = { name: roller.name, move: titleOf(this), target: target.name };
    return steps
      .filter(({ due }) => due)
      .map(({ step, actor }) => ({ actor, what: phrase(`FAF.Mafia.Waiting.${step}`, data) }));
  }
}
