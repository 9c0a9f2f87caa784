/** A call for a roll. It does not store who has answered: each roll names the call that it answers. */
import { Card, cardOf, type AnyCard, type Waiting } from "../../core/card.ts";
import { findActor, findDocument, owns } from "../../core/documents.ts";
import type { Phrase } from "../../core/i18n.ts";
import { recheckCard } from "../../core/open-cards.ts";
import type { Reference } from "../../lib/reference.ts";
import { isLeftBehind } from "./episodes.ts";

export const ANSWERS = ["waiting", "rolled", "excused"] as const;
export type CallAnswer = (typeof ANSWERS)[number];

export interface Called extends Reference {
  state: CallAnswer;
}

/** A roll of either game. */
export interface AnswerCard extends AnyCard {
  /** The UUID of the call that it answers. */
  readonly call: string | null;
}

/** A call for a roll of either game, as the code that serves both sees it. */
export interface AnyRollCall<Answer = AnswerCard> extends AnyCard {
  readonly responses: (Called & { answer?: Answer })[];
  /** The stored data that notes one answer. */
  withAnswer(uuid: string, state: CallAnswer): object;
  awaits(uuid: string | null): boolean;
}

/** The GM asks some characters for a roll, and each answers with one click. */
export abstract class RollCallCard<Schema extends foundry.data.fields.DataSchema, Answer extends AnswerCard>
  extends Card<Schema>
  implements AnyRollCall<Answer>
{
  /** Everyone who was asked, as stored. Each game stores them in its own way. */
  protected abstract get invited(): Called[];

  /** What is asked for, as "Waiting for you" puts it. */
  abstract get what(): Phrase;

  abstract withAnswer(uuid: string, state: CallAnswer): object;

  protected abstract isRollOf(uuid: string | null, card: AnyCard): card is Answer;

  /** Everyone who was asked, each with their first roll that still stands. */
  get responses(): (Called & { answer?: Answer })[] {
    const cards = [...(answersByCall.get(this.uuid) ?? [])].flatMap(
      (id) => cardOf(game.messages.get(id)) ?? [],
    );
    return this.invited.map((called) => {
      const answer = cards
        .filter((card) => this.isRollOf(called.uuid, card))
        .find((card) => card.call === this.uuid && counts(card, called));
      return answer ? { ...called, state: "rolled", answer } : called;
    });
  }

  /** Nobody, on a card that a player has made up in the GM's name. */
  get awaited(): Called[] {
    if (this.undone || !this.parent.author?.isGM) return [];
    return this.responses.filter(({ uuid, state }) => {
      const actor = findActor(uuid);
      return state === "waiting" && actor && !isLeftBehind(this, [actor]);
    });
  }

  awaits(uuid: string | null): boolean {
    return this.awaited.some((each) => each.uuid === uuid);
  }

  override get settled(): boolean {
    return this.awaited.length === 0;
  }

  override get mayWaitAgain(): boolean {
    return this.responses.some(({ state }) => state === "waiting");
  }

  override waitingFor(): Waiting[] {
    return this.awaited.map(({ uuid }) => ({ actor: uuid, what: this.what }));
  }
}

/** The GM cannot see a self roll, and anyone can write another's name on a card. */
function counts({ undone, visibility, parent: { author } }: AnyCard, { uuid }: Called): boolean {
  const actor = findActor(uuid);
  return !undone && visibility !== "self" && (!author || !actor || owns(author, actor));
}

/** The ids of the cards that have named a call, by its UUID, so that no call has to search the log. */
const answersByCall = new Map<string, Set<string>>();

export function trackAnswers(): void {
  Hooks.once("setup", () => game.messages.forEach(noteCall));
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage) => {
      const call = cardOf(findDocument(noteCall(message)));
      if (call) recheckCard(call);
    });
}

/** Returns the UUID of the call that the message answers. */
function noteCall(message: ChatMessage): string | null {
  const call = (cardOf(message) as Partial<AnswerCard> | null)?.call ?? null;
  if (call) answersByCall.set(call, (answersByCall.get(call) ?? new Set<string>()).add(message.id ?? ""));
  return call;
}
