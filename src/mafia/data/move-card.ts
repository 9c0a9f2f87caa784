import { Card, type CardIntent, type Waiting } from "../../core/card.ts";
import { changesOnly } from "../../core/continuations.ts";
import { findActor, owns } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  countField,
  groupField,
  integerField,
  listField,
  optionalIntegerField,
  optionalRecordField,
  recordField,
  referenceFields,
  richTextField,
  textField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type FieldOf,
  type FieldsOf,
  type GroupField,
  type IntegerField,
  type ListField,
  type ReferenceFields,
  type RichTextField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";
import { phrase } from "../../core/i18n.ts";
import { byTerm, valueAt } from "../../lib/objects.ts";
import { clocksAt, type Clock } from "../../table/data/clock.ts";
import { episodeOfCard } from "../../table/data/episodes.ts";
import { MODIFIER_SOURCES, type Modifier } from "../rules/modifiers.ts";
import { sumOf } from "../rules/move.ts";
import {
  awaitsChoice,
  changesAnything,
  DEBT_KINDS,
  effectsOn,
  impactOnRoller,
  impactOnTarget,
  isTargetImpactKnown,
  PLAY_KINDS,
  type Booked,
  type DebtKind,
  type Play,
  type PlayKind,
} from "../rules/play.ts";
import { STATS, type Stat } from "../rules/terms.ts";
import { CONDITIONS, type Condition } from "../rules/wounds.ts";
import { hasAdvance } from "./character.ts";
import { moveFields, type MoveFields } from "./move.ts";
import { findPerson } from "./people.ts";
import { titleOf } from "./wording.ts";

const TARGETS_KEYS = ["targetLeft", "targetBooked"];
const CREDITORS_KEYS = ["debtsBooked", "creditor"];
const ROLLERS_KEYS = ["chosen", "doing", "booked", "target", "debtParty", "ticks", ...CREDITORS_KEYS];

type Schema = {
  roller: GroupField<ReferenceFields>;
  byNpc: BooleanField;
  kind: ChoiceField<PlayKind>;
  /** Of the move or the weapon. */
  name: TextField;
  description: RichTextField;
  /** What the character is doing, in the player's words. */
  doing: TextField;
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
  booked: FieldOf<Booked>;
  target: GroupField<ReferenceFields>;
  /** How the move left its target; null until the target's part is applied. */
  targetLeft: ChoiceField<Condition | null>;
  targetBooked: FieldOf<Booked | null>;
  /** The name of the other party to the move's debts, once they are recorded. */
  debtParty: TextField;
  /** How far each debt really moved; null until it has. */
  debtsBooked: FieldOf<Record<DebtKind, number | null>>;
  /** Another player's character who was asked to lower the roller's debt, and has not agreed. */
  creditor: UuidField;
  /** The clocks that it has moved. One with no UUID says that the GM chose none. */
  ticks: ListField<GroupField<ReferenceFields & { moved: IntegerField; hidden: BooleanField }>>;
  /** Its job or episode ended, or someone on it left the table, before it was played out. */
  closed: BooleanField;
  /** The call for a roll that this one answers. */
  call: UuidField;
};

function bookedFields(): FieldsOf<Booked> {
  return {
    heat: integerField(),
    xp: optionalIntegerField(),
    bucks: integerField(),
    wounds: integerField(),
    arrest: booleanField(),
    advance: booleanField(),
  };
}

/** A bare stat roll, a move, a fight or lying low, with its dice, its choices and what it has changed. */
export class MoveCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      roller: groupField(referenceFields()),
      byNpc: booleanField(),
      kind: choiceField(PLAY_KINDS, "stat"),
      name: textField(),
      description: richTextField(),
      doing: textField(),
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
      booked: recordField<Booked>(bookedFields()),
      target: groupField(referenceFields()),
      targetLeft: choiceField(CONDITIONS, null),
      targetBooked: optionalRecordField<Booked>(bookedFields()),
      debtParty: textField(),
      debtsBooked: recordField<Record<DebtKind, number | null>>(
        byTerm(DEBT_KINDS, () => optionalIntegerField()),
      ),
      creditor: uuidField(),
      ticks: listField(groupField({ ...referenceFields(), moved: integerField(), hidden: booleanField() })),
      closed: booleanField(),
      call: uuidField(),
    };
  }

  get play(): Play {
    const { kind, move, faces, modifiers, safe, chosen, byNpc } = this.stored;
    return { kind, move, faces, modifiers, safe, chosen, byNpc };
  }

  get statedDebts(): Record<DebtKind, number> {
    return byTerm(DEBT_KINDS, (kind) => sumOf(effectsOn("debts", this.play), kind));
  }

  /** Who stands to get what. A click sends it along, so that a card rewritten meanwhile is refused. */
  get stakes(): string {
    const { roller, target, creditor, play } = this;
    const impacts = [impactOnRoller(play), impactOnTarget(play, false), this.statedDebts];
    return JSON.stringify([roller.uuid, target.uuid, creditor, ...impacts]);
  }

  /** Deleting an episode closes its cards as ending it would. */
  get isClosed(): boolean {
    return this.closed || Boolean(this.place?.episode && !findActor(this.place.episode.uuid));
  }

  /** Once the roller is deleted, only the target's part can still be played. */
  get isInPlay(): boolean {
    return !this.isClosed && findPerson(this.roller.uuid) !== null;
  }

  get awaitsPicks(): boolean {
    return awaitsChoice(this.play) && this.isInPlay;
  }

  get awaitsApproval(): boolean {
    const matters = this.move.needsApproval || changesAnything(this.play);
    return !this.applied && this.visibility !== "self" && matters && this.isInPlay;
  }

  /** Whether something has yet to fall on a target, named or not. */
  get needsTarget(): boolean {
    return (
      !this.isClosed &&
      !this.targetLeft &&
      this.visibility !== "self" &&
      effectsOn("target", this.play).length > 0
    );
  }

  get awaitsTarget(): boolean {
    const isAlive = (findPerson(this.target.uuid)?.system.status ?? "dead") !== "dead";
    return this.applied && this.needsTarget && isTargetImpactKnown(this.play) && isAlive;
  }

  get awaitsDebtParty(): boolean {
    const { play } = this;
    return (
      this.applied &&
      !this.byNpc &&
      !this.debtParty &&
      !awaitsChoice(play) &&
      effectsOn("debts", play).length > 0 &&
      this.isInPlay
    );
  }

  get awaitsCreditor(): boolean {
    return this.debtsBooked.debt === null && findPerson(this.creditor) !== null && this.isInPlay;
  }

  get statedTicks(): number {
    return sumOf(effectsOn("clock", this.play), "clock");
  }

  /** Those of the table at which it was posted. */
  get clocks(): Clock[] {
    return clocksAt("mafia", episodeOfCard(this));
  }

  get awaitsClock(): boolean {
    const isKnown = this.applied && !awaitsChoice(this.play);
    return isKnown && this.statedTicks !== 0 && this.ticks.length === 0 && this.isInPlay;
  }

  /** The card counts as settled meanwhile, since the advance is the character's business and not the roll's. */
  get awaitsAdvance(): boolean {
    const character = findActor(this.roller.uuid, "mafiaCharacter");
    return this.booked.advance && character !== null && hasAdvance(character, this.id);
  }

  /** The owners of the roller, the target and the creditor each take their own steps. The dice stay. */
  override allowsContinuation(user: User, before: object, after: object): boolean {
    const sides = { "roller.uuid": ROLLERS_KEYS, "target.uuid": TARGETS_KEYS, creditor: CREDITORS_KEYS };
    const keys = Object.entries(sides).flatMap(([path, own]) => {
      const actor = findActor(valueAt(before, path) as string | null);
      return actor && owns(user, actor) ? own : [];
    });
    // The roller may also mark the move against themself, but never in their favour.
    const [old, next] = [before, after] as [Play, Play];
    const move = { ...old.move, illegal: old.move.illegal || next.move.illegal };
    const marked = { ...old, move, safe: old.safe && next.safe };
    return changesOnly(keys.includes("chosen") ? marked : before, after, keys);
  }

  override get settled(): boolean {
    const awaitsRoller = this.awaitsPicks || this.awaitsDebtParty || this.awaitsClock;
    return !(awaitsRoller || this.awaitsApproval || this.awaitsTarget || this.awaitsCreditor);
  }

  override get mayWaitAgain(): boolean {
    return this.booked.advance || (this.needsTarget && this.target.uuid !== null);
  }

  override lapsed(): { closed: true } {
    return { closed: true };
  }

  override intents(): CardIntent[] {
    return [{ key: "move", actor: this.roller, text: this.doing, rewritten: (doing) => ({ doing }) }];
  }

  override waitingFor(): Waiting[] {
    const { roller, target, visibility } = this;
    // A player can read neither a blind roll nor a private one that the GM made for their character.
    const hidden = visibility === "blind" || (visibility !== "public" && this.parent.author?.isGM);
    const chooser = hidden ? null : roller.uuid;
    const another = (uuid: string | null): string | null => (visibility === "public" ? uuid : null);
    const steps = [
      { step: "choice", due: this.awaitsPicks, actor: chooser },
      { step: "approval", due: this.awaitsApproval, actor: null },
      { step: "advance", due: this.awaitsAdvance, actor: chooser },
      { step: "debt", due: this.awaitsDebtParty, actor: chooser },
      {
        step: "clock",
        due: this.awaitsClock,
        actor: this.awaitsClock && this.clocks.some(({ system }) => !system.hidden) ? chooser : null,
      },
      { step: "creditor", due: this.awaitsCreditor, actor: another(this.creditor) },
      { step: "target", due: this.awaitsTarget, actor: another(target.uuid) },
    ];
    const data = { name: roller.name, move: titleOf(this), target: target.name };
    return steps
      .filter(({ due }) => due)
      .map(({ step, actor }) => ({ actor, what: phrase(`FAF.Mafia.Waiting.${step}`, data) }));
  }
}
