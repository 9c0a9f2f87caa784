/** Runs requests one at a time. This is the only place where game state is written. */
import type { GenericSchema } from "valibot";
import { listOf, phrase, t, type Phrase } from "../core/i18n.ts";
import { notify, Refusal } from "../core/refusal.ts";
import { waitUntil } from "../lib/async.ts";
import { Changes } from "./changes.ts";
import { beginPlan, endPlan, gmJournal, ownJournal } from "./journal.ts";
import { derivedId, type Plan } from "./plan.ts";
import { inTurn } from "./queue.ts";
import { isWriter, thisTab } from "./writer-tab.ts";
import { commit, HalfWritten, writesOf } from "./writes.ts";

export interface Envelope {
  id: string;
  name: string;
  payload?: unknown;
}

/** "unknown": the writer stopped part of the way, and asking again will finish the request. */
export type Answer =
  | { status: "done"; card: string | null; repeat?: boolean }
  | { status: "refused"; reason: Phrase }
  | { status: "moved" }
  | { status: "unknown" };

/** How long another tab gets to finish its own plan before this one does. */
const HANDOVER_MS = 2000;

/** A plan that has ended, although the journal could not be told so. */
let endedPlan: string | undefined;

/** As the "writer" a client acts for everyone; "alone", only on what its own user may change. */
export function run(envelope: Envelope, sender: User, role: "writer" | "alone"): Promise<Answer> {
  const deposed = (): boolean => role === "writer" && !isWriter();
  return inTurn<Answer>(async () => {
    try {
      if (deposed()) return { status: "moved" };
      if (role === "writer" || !game.user.isGM) await finishPending();
      return earlierAnswer(envelope.id) ?? (await carryOut(await planFor(envelope, sender), deposed));
    } catch (error) {
      return answerTo(error);
    }
  });
}

/** Finishes what a vanished writer left half done, without waiting for the next request. */
export async function recover(): Promise<void> {
  if (!ownJournal().pending) return;
  await inTurn(async () => {
    if (isWriter() || !game.user.isGM) await finishPending();
  });
}

function earlierAnswer(id: string): Answer | undefined {
  const journals = [gmJournal(), ownJournal()];
  const done = journals.flatMap((journal) => journal.done).find((request) => request.id === id);
  if (done) return { status: "done", card: done.card, repeat: true };
  const card = derivedId(id, 0);
  if (game.messages.has(card)) return { status: "done", card, repeat: true };
  const stillPending = !game.user.isGM && gmJournal().pending?.plan.id === id;
  return stillPending ? { status: "unknown" } : undefined;
}

async function planFor({ id, name, payload }: Envelope, sender: User): Promise<Plan> {
  const handler = handlers.get(name);
  if (!handler) throw new Refusal("FAF.Refusal.unknownRequest", { name });
  const changes = new Changes({ id, name }, sender);
  await handler.plan(payload, sender, changes);
  return changes.seal();
}

async function carryOut(plan: Plan, deposed: () => boolean): Promise<Answer> {
  const writes = writesOf(plan);
  const card = plan.cards[0]?.id ?? null;
  if (writes.some((write) => write.unique && write.isStored())) return { status: "done", card, repeat: true };
  if (!writes.every((write) => write.permitted())) throw new Refusal("FAF.Refusal.needsGM");

  if (writes.length > 1) {
    await beginPlan(plan, thisTab()).catch(() => Promise.reject(new Refusal("FAF.Refusal.writeFailed")));
    // The server has now put this plan and any rival's claim to be the writer in order.
    if (deposed()) return { status: "moved" };
  }
  try {
    await commit(writes);
  } catch (error) {
    if (!(error instanceof HalfWritten)) await end(plan, "dropped");
    throw error;
  }
  // A new card is its own proof that the request was done.
  const proven = writes.length === 0 || (writes.length === 1 && plan.cards[0]?.op === "post");
  if (!proven) await end(plan, "done");
  return { status: "done", card };
}

async function finishPending(): Promise<void> {
  const isOthers = (): boolean => (ownJournal().pending?.tab ?? thisTab()) !== thisTab();
  await waitUntil(() => !isOthers(), HANDOVER_MS);
  const plan = ownJournal().pending?.plan;
  if (!plan || plan.id === endedPlan) return;
  try {
    await commit(writesOf(plan));
    await end(plan, "done");
  } catch (error) {
    const names = listOf(plan.actors.map(({ name }) => name));
    if (error instanceof HalfWritten) notify("error", t("FAF.Refusal.abandoned", { names }));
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

export interface Handler {
  readonly name: string;
  readonly shape: GenericSchema;
  plan(payload: unknown, sender: User, changes: Changes): Promise<void>;
}

/** The writer runs only the requests that are listed here, by name. */
export const handlers = new Map<string, Handler>();
