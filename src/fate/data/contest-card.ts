import { Card, type CardIntent, type Waiting } from "../../core/card.ts";
import { changesOnly } from "../../core/continuations.ts";
import { owns } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  countField,
  integerField,
  listField,
  optionalRecordField,
  phraseField,
  recordField,
  referenceFields,
  textField,
  type BooleanField,
  type ChoiceField,
  type FieldOf,
  type IntegerField,
  type JsonField,
  type ListField,
  type TextField,
} from "../../core/fields.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import type { Refusal } from "../../core/refusal.ts";
import { matches } from "../../lib/objects.ts";
import type { Reference } from "../../lib/reference.ts";
import { episodeOfCard, isLeftBehind } from "../../table/data/episodes.ts";
import type { Results } from "../rules/contest.ts";
import { resultOf, type Exchange } from "../rules/exchange.ts";
import { charactersIn, findParticipant, isInCast, stageAt, type Participant } from "./cast.ts";
import { refusalSinceEnding } from "./endings.ts";
import { helperFields, invokeFields, throwFields } from "./exchange-fields.ts";
import { mayContinueRoll } from "./without-gm.ts";

export const CONTEST_KINDS = ["contest", "challenge"] as const;
export type ContestKind = (typeof CONTEST_KINDS)[number];

/**
 * A contestant, or one task of a challenge. A task with no actor is for whoever takes it. A contestant with none is
 * passive: `task` names it, and `difficulty` is its result in every exchange.
 */
export type Lane = { actor: Reference<string> | null; task: string; difficulty: number; modifier: number };

/** One roll, in one lane and one round. */
export type Attempt = Pick<Exchange, "actor" | "roll" | "invokes" | "helpers"> & {
  id: string;
  lane: number;
  round: number;
};

type Schema = {
  kind: ChoiceField<ContestKind>;
  title: TextField;
  lanes: ListField<FieldOf<Lane>>;
  attempts: ListField<FieldOf<Attempt>>;
  /** How many rounds have been scored. A challenge has only one. */
  round: IntegerField;
  closed: BooleanField;
  /** What scoring did, for people to read. */
  effects: ListField<JsonField<Phrase>>;
};

type State = Pick<ContestCard, "lanes" | "attempts" | "round" | "closed">;

/** A contest or a challenge: every roll of it, and the score. */
export class ContestCard extends Card<Schema> {
  static override defineSchema(): Schema {
    const lane = recordField<Lane>({
      actor: optionalRecordField<Reference<string>>(referenceFields()),
      task: textField(),
      difficulty: integerField(),
      modifier: integerField(),
    });
    const attempt = recordField<Attempt>({
      id: textField(),
      lane: countField(),
      round: countField(),
      actor: recordField<Reference<string>>(referenceFields()),
      roll: recordField(throwFields()),
      invokes: listField(recordField(invokeFields())),
      helpers: listField(recordField(helperFields())),
    });
    return {
      ...super.defineSchema(),
      kind: choiceField(CONTEST_KINDS, "contest"),
      title: textField(),
      lanes: listField(lane),
      attempts: listField(attempt),
      round: countField(),
      closed: booleanField(),
      effects: listField(phraseField()),
    };
  }

  /** One that a player has made up in the GM's name is never played. */
  override get settled(): boolean {
    return this.closed || !this.parent.author?.isGM || isLeftBehind(this, []);
  }

  override get mayWaitAgain(): boolean {
    return !this.closed;
  }

  /** The rolls that can still be invoked on. */
  get openAttempts(): Attempt[] {
    return this.settled ? [] : this.attempts.filter(({ round }) => round === this.round);
  }

  /** A contest needs two results to compare. */
  get isScorable(): boolean {
    const needsRival = this.kind === "contest" && !this.lanes.some((lane) => this.isPassive(lane));
    return this.openAttempts.length >= (needsRival ? 2 : 1);
  }

  /** The rounds that are scored. A contestant's lane has a difficulty of 0, so its shifts are the result. */
  get scored(): Results[] {
    return Array.from({ length: this.round }, (_, round) => this.resultsIn(round));
  }

  resultsIn(round: number): Results {
    return this.lanes.map((each, lane) => {
      if (this.isPassive(each)) return each.difficulty;
      const attempt = attemptIn(this, lane, round);
      return attempt ? resultOf(exchangeOf(this, attempt)).shifts : null;
    });
  }

  isPassive({ actor }: Lane): boolean {
    return this.kind === "contest" && !actor;
  }

  /** False once they have been deleted, or have gone to another table. */
  isHere(person: Reference<string>): boolean {
    const actor = findParticipant(person);
    return actor !== null && !isLeftBehind(this, [actor]);
  }

  /** Whether the lane's roll of this round is still to come. */
  awaitsRoll({ actor }: Lane, lane: number): boolean {
    return !attemptIn(this, lane, this.round) && (actor ? this.isHere(actor) : this.kind === "challenge");
  }

  /** Whether this character may make the lane's next roll. */
  isOpenTo(actor: Participant, lane: number, state: State = this): boolean {
    const { actor: assigned } = state.lanes[lane] ?? {};
    if (assigned === undefined || state.closed || attemptIn(state, lane, state.round)) return false;
    if (assigned) return assigned.uuid === actor.uuid && this.isHere(assigned);
    return this.kind === "challenge" && isInCast(actor, stageAt(episodeOfCard(this)));
  }

  override intents(): CardIntent[] {
    return this.openAttempts.map(({ id: key, actor, roll }) => ({
      key,
      actor,
      text: roll.doing ?? "",
      rewritten: (doing) => ({
        attempts: this.attempts.map((each) =>
          each.id === key ? { ...each, roll: { ...roll, doing } } : each,
        ),
      }),
    }));
  }

  override lapsed(): { closed: true } {
    return { closed: true };
  }

  override undoRefusal(): Refusal | null {
    return refusalSinceEnding(this);
  }

  override waitingFor(): Waiting[] {
    if (this.settled) return [];
    const name = this.title || phrase(`FAF.Fate.Contest.Kind.${this.kind}`);
    const unrolled = this.lanes.filter((each, lane) => this.awaitsRoll(each, lane));
    if (unrolled.length === 0)
      return [{ actor: null, what: phrase("FAF.Fate.Contest.Waiting.score", { name }) }];
    return unrolled.flatMap(({ actor, task }) => {
      const part = task || phrase("FAF.Fate.Contest.round", { number: this.round + 1 });
      const what = phrase("FAF.Fate.Contest.Waiting.roll", { name, part });
      const awaited: readonly { uuid: string }[] = actor
        ? [actor]
        : charactersIn(stageAt(episodeOfCard(this)));
      return awaited.map(({ uuid }) => ({ actor: uuid, what }));
    });
  }

  /** With no GM, players roll in their own lanes and invoke as on any roll. Scoring waits. */
  override allowsContinuation(user: User, earlier: object, later: object): boolean {
    const [before, after] = [earlier, later] as [State, State];
    const isAllowed = (attempt: Attempt, index: number): boolean => {
      const { id, lane, round } = attempt;
      const old = before.attempts[index];
      if (round !== before.round || before.closed) return old !== undefined && matches(attempt, old);
      if (old) {
        const [from, to] = [exchangeOf(before, old), exchangeOf(before, attempt)];
        return matches(old, { id, lane, round }) && mayContinueRoll(user, from, to);
      }
      const actor = findParticipant(attempt.actor);
      const isBare =
        attempt.invokes.length + attempt.helpers.length === 0 &&
        attempt.roll.modifier === before.lanes[lane]?.modifier;
      return actor !== null && owns(user, actor) && isBare && this.isOpenTo(actor, lane, before);
    };
    const added = after.attempts.length - before.attempts.length;
    return (
      changesOnly(before, after, ["attempts"]) && [0, 1].includes(added) && after.attempts.every(isAllowed)
    );
  }
}

export function attemptIn({ attempts }: State, lane: number, round: number): Attempt | undefined {
  return attempts.find((attempt) => attempt.lane === lane && attempt.round === round);
}

/** The open attempt that has this id, or an invoke with it. */
export function openAttempt(card: ContestCard, id: string | undefined): Attempt | undefined {
  return card.openAttempts.find((each) => each.id === id || each.invokes.some((invoke) => invoke.id === id));
}

/** Every attempt is an Overcome against its lane's difficulty. */
export function exchangeOf({ lanes }: State, { actor, roll, invokes, helpers, lane }: Attempt): Exchange {
  const difficulty = lanes[lane]?.difficulty ?? 0;
  return {
    actor,
    roll,
    invokes,
    helpers,
    difficulty,
    action: "overcome",
    intent: "create",
    target: null,
    defence: null,
  };
}
