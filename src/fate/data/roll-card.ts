import { Card, type CardIntent, type Waiting } from "../../core/card.ts";
import {
  booleanField,
  choiceField,
  integerField,
  listField,
  optionalIntegerField,
  optionalRecordField,
  phraseField,
  recordField,
  referenceFields,
  termsField,
  textField,
  uuidField,
  type BooleanField,
  type ChoiceField,
  type FieldOf,
  type JsonField,
  type ListField,
  type OptionalIntegerField,
  type TermsField,
  type TextField,
  type UuidField,
} from "../../core/fields.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import type { Refusal } from "../../core/refusal.ts";
import { numeral } from "../../lib/numbers.ts";
import type { Reference } from "../../lib/reference.ts";
import { isLeftBehind } from "../../table/data/episodes.ts";
import type { Absorption } from "../rules/absorption.ts";
import { choicesFor, idOf } from "../rules/choices.ts";
import {
  awaitsDefence,
  INTENTS,
  PARTIES,
  personOf,
  PLACEMENTS,
  resultOf,
  settlerOf,
  type Exchange,
  type Helper,
  type Intent,
  type Invoke,
  type Party,
  type Placement,
  type Throw,
} from "../rules/exchange.ts";
import { hitAmong, pointsForSuffering, type Hit } from "../rules/settlement.ts";
import { ACTIONS, SEVERITIES, type Action, type Severity } from "../rules/terms.ts";
import { findParticipant } from "./cast.ts";
import { circumstancesOf, effectsOf } from "./circumstances.ts";
import { refusalSinceEnding } from "./endings.ts";
import { helperFields, invokeFields, throwFields } from "./exchange-fields.ts";
import { mayContinueRoll } from "./without-gm.ts";

/** A roll is `moved` when it has become the defence on another card, and `closed` when its scene ended first. */
const STATES = ["open", "settled", "conceded", "moved", "closed"] as const;

/** A way to absorb a hit, and the damage that it was picked for. */
export type Marking = Absorption & { shifts: number };

type Schema = {
  actor: FieldOf<Reference<string>>;
  action: ChoiceField<Action>;
  /** Nobody has picked the action, so it may follow the target. */
  actionAssumed: BooleanField;
  roll: FieldOf<Throw>;
  difficulty: OptionalIntegerField;
  target: FieldOf<Reference<string> | null>;
  defence: FieldOf<Throw | null>;
  intent: ChoiceField<Intent>;
  /** The aspect to use or discover, or the obstacle, consequence or clock to overcome. */
  aim: FieldOf<Reference<string> | null>;
  /** The clock that is aimed at loses segments, in place of gaining them. */
  windsBack: BooleanField;
  /** What the new aspect will be called. */
  aspectName: TextField;
  /** Who will bear it. */
  placement: ChoiceField<Placement | "usual">;
  invokes: ListField<FieldOf<Invoke>>;
  helpers: ListField<FieldOf<Helper>>;
  /** What the roller has picked, where the outcome leaves a choice. */
  choice: TextField;
  /** The consequence that the defender means to turn against themself. It only fills in their form. */
  plannedBurden: UuidField;
  /** How the victim means to absorb the hit, or did. It only fills in their form. */
  marking: FieldOf<Marking | null>;
  /** What the victim calls the consequences of this roll, for each free slot of a severity in turn. */
  consequenceNames: TermsField<Severity, ListField<TextField>>;
  state: ChoiceField<(typeof STATES)[number]>;
  /** Damage that settling dealt and that is not yet absorbed. */
  hit: FieldOf<Hit | null>;
  /** What settling did, for people to read. */
  effects: ListField<JsonField<Phrase>>;
  /** The call for a roll that this one answers. */
  call: UuidField;
};

/** One action, from its dice to its last effect. */
export class RollCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      actor: recordField<Reference<string>>(referenceFields()),
      action: choiceField(ACTIONS, "overcome"),
      actionAssumed: booleanField(),
      roll: recordField(throwFields()),
      difficulty: optionalIntegerField(),
      target: optionalRecordField<Reference<string>>(referenceFields()),
      defence: optionalRecordField(throwFields()),
      intent: choiceField(INTENTS, "create"),
      aim: optionalRecordField<Reference<string>>(referenceFields()),
      windsBack: booleanField(),
      aspectName: textField(),
      placement: choiceField([...PLACEMENTS, "usual"], "scene"),
      invokes: listField(recordField(invokeFields())),
      helpers: listField(recordField(helperFields())),
      choice: textField(),
      plannedBurden: uuidField(),
      marking: optionalRecordField<Marking>({
        shifts: integerField(),
        boxes: listField(integerField()),
        slots: listField(choiceField(SEVERITIES, "mild")),
      }),
      consequenceNames: termsField(SEVERITIES, () => listField(textField())),
      state: choiceField(STATES, "open"),
      hit: optionalRecordField<Hit>({
        party: choiceField(PARTIES, "opposing"),
        shifts: integerField(1, { min: 1 }),
      }),
      effects: listField(phraseField()),
      call: uuidField(),
    };
  }

  /** A self roll changes nothing, so it has nothing to settle. */
  override get settled(): boolean {
    return this.visibility === "self" || (this.state !== "open" && this.hit === null);
  }

  override get mayWaitAgain(): boolean {
    return !this.settled && (awaitsDefence(this) || isStranded(this));
  }

  override lapsed(): Partial<RollCard["_source"]> {
    const effects = isUnfinished(this) ? [...this.effects, phrase("FAF.Fate.Ending.lapsed")] : this.effects;
    return { state: "closed", hit: null, effects };
  }

  override undoRefusal(): Refusal | null {
    return refusalSinceEnding(this);
  }

  /** A side's free invokes and boosts may be kept on the scene, or on anyone in it. */
  override get refundable(): string {
    return "fate.invoke";
  }

  override allowsContinuation(user: User, before: object, after: object): boolean {
    return mayContinueRoll(user, before as Exchange, after as Exchange);
  }

  override intents(): CardIntent[] {
    const makers = { roll: this.actor, defence: this.target };
    return (["roll", "defence"] as const).flatMap((key) => {
      const [thrown, actor] = [this[key], makers[key]];
      const rewritten = (doing: string): Partial<Exchange> => ({ [key]: { ...thrown, doing } });
      return thrown && actor ? { key, actor, text: thrown.doing ?? "", rewritten } : [];
    });
  }

  override waitingFor(): Waiting[] {
    return stepsAwaited(this).map(({ actor, what }) => ({
      actor,
      what: phrase("FAF.Fate.Waiting.row", { step: what, roll: summaryOf(this) }),
    }));
  }
}

/** The damage that someone has to absorb, or will have to if the roll stands as it is. */
export function hitOf(card: RollCard): Hit | null {
  return card.state === "open" ? hitAmong(effectsOf(card), card) : card.hit;
}

/** No defender stands between a roller, who names their own difficulty, and the scene's secrets. */
export function searchesScene({ action, intent, target }: RollCard): boolean {
  return action === "advantage" && intent === "discover" && !target;
}

/** The table's secrets are not for a roller to settle alone. */
export function needsGM(card: RollCard): boolean {
  return card.visibility !== "public" || searchesScene(card);
}

function isUndecided(card: RollCard): boolean {
  const choices = choicesFor(card, "acting", circumstancesOf(card)).map(idOf);
  return choices.length > 1 && !choices.includes(card.choice);
}

/** Enough to tell one roll from another: "Attack 4, Anna → Troll". */
export function summaryOf(card: RollCard): Phrase {
  const { actor, target, aim, aspectName } = card;
  return phrase("FAF.Fate.Waiting.roll", {
    action: phrase(`FAF.Fate.Action.${card.action}`),
    total: numeral(resultOf(card).total),
    who: [actor.name, target?.name ?? aim?.name ?? aspectName].filter(Boolean).join(" → "),
  });
}

/** The roller or the target, if they have been deleted. The roll then goes no further. */
export function missingFrom({ actor, target }: RollCard): Reference<string> | null {
  return [actor, target].find((person) => person && !findParticipant(person)) ?? null;
}

/** Whether its episode is over, or one of its two people has gone to another. */
export function isStranded(card: RollCard): boolean {
  return isLeftBehind(card, [findParticipant(card.actor), findParticipant(card.target)]);
}

/** Whether something is left to answer, or to land. */
export function isUnfinished(card: RollCard): boolean {
  const owesPoints = card.state === "open" && pointsForSuffering(card).length > 0;
  return owesPoints || stepsAwaited(card).length > 0;
}

export function stepsAwaited(card: RollCard): Waiting[] {
  const { actor, target } = card;
  if (card.settled || missingFrom(card) || isStranded(card)) return [];
  const on = (party: Party, step: string, data?: { count: number }): Waiting => ({
    actor: personOf(card, party)?.uuid ?? null,
    what: phrase(`FAF.Fate.Waiting.${step}`, data),
  });
  if (card.state === "open" && awaitsDefence(card)) {
    return findParticipant(target)?.system.status === "active" ? [on("opposing", "defend")] : [];
  }
  if (resultOf(card).outcome === null) return [];

  const hit = hitOf(card);
  const mustChoose = card.state === "open" && isUndecided(card);
  // A plain success or a miss needs nobody's attention, and nor does damage with no target.
  const lands = effectsOf(card).some(({ kind }) => (kind === "overcome" ? card.aim : kind !== "damage"));
  const mayCounter = choicesFor(card, "opposing", circumstancesOf(card)).length > 1;
  if (!hit && !mustChoose && !mayCounter && !lands) return [];
  const settler = settlerOf(card) === actor ? "acting" : "opposing";
  const last = hit ? on(hit.party, "absorb", { count: hit.shifts }) : on(settler, "settle");
  return [
    ...(mustChoose && target ? [on("acting", "choose")] : []),
    needsGM(card) ? { ...last, actor: null } : last,
  ];
}
