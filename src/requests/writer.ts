/** Plans requests and writes them, one at a time. */
import type * as v from "valibot";
import { cardOf } from "../core/card.ts";
import { continuedCards } from "../core/continuations.ts";
import { findDocument } from "../core/documents.ts";
import { listOf, phrase, t, type Phrase } from "../core/i18n.ts";
import { notify, Refusal } from "../core/refusal.ts";
import { waitUntil } from "../lib/async.ts";
import { valueAt } from "../lib/objects.ts";
import { planFolding, withContinuations } from "./card-changes.ts";
import { Changes } from "./changes.ts";
import { commit, HalfWritten, type Write } from "./commit.ts";
import { nextDeliveries, withOutbox } from "./deliveries.ts";
import { beginPlan, endPlan, gmJournal, isJournalDamaged, ownJournal, setJournalAside } from "./journal.ts";
import { untilUnlocked } from "./lock.ts";
import { cardOfPlan, derivedId, type Plan } from "./plan.ts";
import { inTurn } from "./queue.ts";
import { thisTab } from "./writer-tab.ts";
import { writesOf } from "./writes.ts";

export interface Envelope {
  id: string;
  name: string;
  payload?: unknown;
}

export interface Handler {
  readonly name: string;
  readonly shape: v.GenericSchema;
  plan(payload: unknown, sender: User, changes: Changes): Promise<void>;
}

/** The writer runs only the requests that are listed here, by name. */
export const handlers = new Map<string, Handler>();

/** "moved": this client may not write it now. "unknown": it stopped part of the way, and asking again will finish it. */
export type Answer =
  | { status: "done"; card: string | null; repeat?: boolean }
  | { status: "refused"; reason: Phrase }
  | { status: "moved" }
  | { status: "unknown" };

/** How long another tab gets to finish its own plan before this one does. */
const HANDOVER_MS = 2000;

/** A plan that has ended, although the journal could not be told so. */
let endedPlan: string | undefined;

/** Carries the request out, if `mayWrite` still holds once it is planned. */
export function run(envelope: Envelope, sender: User, mayWrite: () => boolean): Promise<Answer> {
  return new Promise((answer) => {
    void inTurn(async () => {
      try {
        if (!mayWrite()) return answer({ status: "moved" });
        await catchUp();
        const earlier = earlierAnswer(envelope);
        if (earlier) return answer(earlier);
        const plan = withContinuations(withOutbox(await planFor(envelope, sender)));
        if (mayWrite()) await carryOut(plan, answer);
        else answer({ status: "moved" });
      } catch (error) {
        answer(answerTo(error));
      }
    });
  });
}

/**
 * A request that only posts the user's own card needs no writer, and no turn. Null for any other.
 * A roll for the roller alone is never passed on, since Foundry whispers it to whoever creates it.
 */
export async function postOwnCard(envelope: Envelope): Promise<Answer | null> {
  const isForSelf = valueAt(envelope.payload, "visibility") === "self";
  const plan = await planFor(envelope, game.user).catch(answerTo);
  if ("status" in plan) return isForSelf ? plan : null;
  const writes = writesOf(plan);
  if (writes.length !== 1 || plan.cards[0]?.op !== "post") return null;
  return (
    earlierAnswer(envelope) ??
    commit(writes).then((): Answer => ({ status: "done", card: cardOfPlan(plan) }), answerTo)
  );
}

export function isBehind(): boolean {
  return (
    isJournalDamaged() ||
    ownJournal().pending !== null ||
    nextDeliveries().length > 0 ||
    (game.user.isGM && continuedCards().length > 0)
  );
}

/** What must be in place before anything new is planned. A failure here must not stop play. */
export async function catchUp(): Promise<void> {
  try {
    if (game.user.isGM) await untilUnlocked();
    if (isJournalDamaged()) await setJournalAside();
    await finishPending();
    for (let plans = nextDeliveries(); plans.length > 0; plans = nextDeliveries()) {
      for (const plan of plans) await carryOut(plan);
    }
    if (game.user.isGM) await commit(writesOf(planFolding(continuedCards())));
  } catch (error) {
    console.warn(error);
  }
}

function earlierAnswer({ id, payload }: Envelope): Answer | undefined {
  const done = [gmJournal(), ownJournal()]
    .flatMap((journal) => journal.done)
    .find((request) => request.id === id);
  if (done) return { status: "done", card: done.card, repeat: true };
  const named = valueAt(payload, "card");
  const messages = [game.messages.get(derivedId(id, 0)), typeof named === "string" && findDocument(named)];
  const card = messages.map(cardOf).find((each, index) => each && (index === 0 || each.trail.request === id));
  if (card) return { status: "done", card: card.id, repeat: true };
  return !game.user.isGM && gmJournal().pending?.plan.id === id ? { status: "unknown" } : undefined;
}

async function planFor({ id, name, payload }: Envelope, sender: User): Promise<Plan> {
  const handler = handlers.get(name);
  if (!handler) throw new Refusal("FAF.Refusal.unknownRequest", { name });
  const changes = new Changes({ id, name }, sender);
  await handler.plan(payload, sender, changes);
  return changes.seal();
}

/** The sender is answered as soon as the writes are stored. Closing the journal holds up only the next request. */
async function carryOut(plan: Plan, answer?: (answer: Answer) => void): Promise<void> {
  const writes = writesOf(plan);
  const card = cardOfPlan(plan);
  if (writes.some((write) => write.unique && write.isStored()))
    return answer?.({ status: "done", card, repeat: true });
  if (!writes.every((write) => write.permitted())) throw new Refusal("FAF.Refusal.needsGM");

  const isJournalled = writes.length > 1;
  try {
    await commit(isJournalled ? [journalWrite(plan), ...writes] : writes);
  } catch (error) {
    if (isJournalled && !(error instanceof HalfWritten)) await end(plan, "dropped");
    throw error;
  }
  // A player alone gives up their turn on answering, and that is a write to the same document as their journal.
  if (game.user.isGM) answer?.({ status: "done", card });
  if (isJournalled) await end(plan, "done");
  answer?.({ status: "done", card });
}

function journalWrite(plan: Plan): Write {
  return {
    document: game.user.isGM ? "journal" : game.user.uuid,
    // If the writer vanishes between two rounds, only the journal can finish the plan.
    first: true,
    unique: false,
    permitted: () => true,
    isStored: () => ownJournal().pending?.plan.id === plan.id,
    apply: () => beginPlan(plan, thisTab()),
    revert: () => Promise.resolve(),
  };
}

async function finishPending(): Promise<void> {
  const isOthers = (): boolean => (ownJournal().pending?.tab ?? thisTab()) !== thisTab();
  await waitUntil(() => !isOthers(), HANDOVER_MS);
  const plan = ownJournal().pending?.plan;
  if (!plan || plan.id === endedPlan) return;
  try {
    const writes = writesOf(plan);
    // A card is written last. Once it is stored, an item that differs from the plan has been changed since.
    const isWhole = plan.cards.length > 0 && writes.every((write) => !write.unique || write.isStored());
    if (!isWhole) await commit(writes);
    await end(plan, "done");
  } catch (error) {
    const names = listOf(plan.actors.map(({ name }) => name));
    if (!(error instanceof Refusal)) notify("error", t("FAF.Refusal.abandoned", { names }));
    await end(plan, "dropped");
  }
}

/** It tries twice, since no later request may come to clear the journal. */
async function end(plan: Plan, outcome: "done" | "dropped"): Promise<void> {
  const tell = (): Promise<unknown> => endPlan(plan, outcome);
  await tell()
    .catch(tell)
    .catch(() => (endedPlan = plan.id));
}

function answerTo(error: unknown): Answer {
  if (error instanceof Refusal) return { status: "refused", reason: error.phrase };
  if (error instanceof HalfWritten) return { status: "unknown" };
  console.error(error);
  return { status: "refused", reason: phrase("FAF.Refusal.failed", { reason: String(error) }) };
}
