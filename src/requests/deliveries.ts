/**
 * With no GM online, what a request does to someone else's actor waits in its sender's outbox, a flag that only
 * they can write. Every client shows it at once, and the first that may write the actor stores it.
 */
import * as v from "valibot";
import { findActor, leavingItems, requireActor } from "../core/documents.ts";
import { Refusal } from "../core/refusal.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { valueAt } from "../lib/objects.ts";
import { Conflict } from "./change.ts";
import { Draft } from "./draft.ts";
import {
  deliveriesTo,
  entrySchema,
  incoming,
  isDelivered,
  ledgerOf,
  mayHaveForgotten,
  storedEntries,
  undeliveredEntries,
  type Entry,
} from "./ledger.ts";
import type { ActorPlan, Parcel, Plan } from "./plan.ts";

/** An actor's model has this if anything may be delivered to it. An outbox is its owner's to forge. */
export interface Recipient {
  /** `others` are the entries that the same request made on other actors. */
  accepts?(entry: Entry, sender: User, others: Entry[] | "forgotten"): boolean;
}

/** The prefix keeps Foundry from parsing the flag. */
const PREFIX = "outbox:";

const parcelSchema = v.object({
  number: v.pipe(v.number(), v.safeInteger()),
  actor: v.string(),
  entries: v.array(entrySchema),
  payers: v.array(v.string()),
});
const outboxSchema = v.fallback(
  v.pipe(
    v.string(),
    v.transform((text) => text.slice(PREFIX.length)),
    v.parseJson(),
    v.array(parcelSchema),
  ),
  [],
);

/** What the user has sent that has not been stored yet. */
export function outboxOf(user: User): Parcel[] {
  const text = user.getFlag(SYSTEM_ID, "outbox");
  return (text ? v.parse(outboxSchema, text) : []).filter(({ actor: uuid, number }) => {
    const actor = findActor(uuid);
    return actor && !isDelivered(actor, { user: user.id ?? "", number });
  });
}

export function saveOutbox(parcels: Parcel[]): Promise<unknown> {
  return game.user.setFlag(SYSTEM_ID, "outbox", PREFIX + JSON.stringify(parcels));
}

/** Moves the actors that this user may not write to the plan's outbox, or refuses if one would not take its part. */
export function withOutbox(plan: Plan): Plan {
  const isWritable = ({ uuid }: ActorPlan): boolean => findActor(uuid)?.isOwner ?? true;
  const outbox = plan.actors
    .filter((each) => !isWritable(each))
    .map(({ uuid, entries }): Parcel => {
      const actor = requireActor(uuid);
      const others = plan.actors.filter((each) => each.uuid !== uuid);
      if (
        !accepts(
          actor,
          entries,
          game.user,
          others.flatMap((each) => each.entries),
        )
      )
        throw new Refusal("FAF.Refusal.needsGM");
      const numbers = outboxOf(game.user).flatMap((sent) => (sent.actor === uuid ? sent.number : []));
      const last = Math.max(
        Number(valueAt(actor._source, `system.delivered.${game.user.id}`) ?? 0),
        ...numbers,
      );
      return { number: last + 1, actor: uuid, entries, payers: others.map((each) => each.uuid) };
    });
  return outbox.length > 0 ? { ...plan, actors: plan.actors.filter(isWritable), outbox } : plan;
}

/** What this client can store of what is on its way, as one plan for each actor's next delivery. */
export function nextDeliveries(): Plan[] {
  return [...incoming.keys()].flatMap((uuid) => {
    const actor = findActor(uuid);
    const [next] = actor?.isOwner ? deliveriesTo(actor) : [];
    if (!actor || !next) return [];
    const { entries, ...delivery } = next;
    const id = foundry.utils.randomID();
    return {
      id,
      newActors: [],
      actors: [{ uuid, name: actor.name, entries, delivery }],
      updates: [],
      cards: [],
    };
  });
}

export function trackDeliveries(): void {
  Hooks.once("setup", readOutboxes);
  Hooks.on(
    "updateUser",
    (_user, changed) => void (valueAt(changed, `flags.${SYSTEM_ID}.outbox`) && readOutboxes()),
  );
  // Whether a delivery is accepted can depend on any actor: its payer, or a member of its crew.
  for (const hook of ["updateActor", "deleteActor"] as const)
    Hooks.on(hook, () => void (isAnySent && readOutboxes()));
}

let isAnySent = false;

function readOutboxes(): void {
  const sent = game.users.contents.flatMap((sender) =>
    outboxOf(sender).map((parcel) => ({ sender, parcel })),
  );
  const before = new Map([...incoming].map(([uuid, deliveries]) => [uuid, JSON.stringify(deliveries)]));
  const timeOf = ({ parcel }: (typeof sent)[number]): number => parcel.entries[0]?.time ?? 0;
  const parcels = sent.map(({ parcel }) => parcel);
  isAnySent = sent.length > 0;
  incoming.clear();

  for (const { sender, parcel } of sent.toSorted((first, second) => timeOf(first) - timeOf(second))) {
    const { actor: uuid, number, entries } = parcel;
    const actor = requireActor(uuid);
    if (!accepts(actor, entries, sender, paidFor(parcel, parcels))) continue;
    incoming.set(uuid, [...(incoming.get(uuid) ?? []), { user: sender.id, number, entries }]);
  }

  for (const uuid of new Set([...before.keys(), ...incoming.keys()])) {
    const actor = findActor(uuid);
    if (!actor || before.get(uuid) === JSON.stringify(incoming.get(uuid))) continue;
    for (const item of actor.items) item.reset();
    actor.reset();
    actor.render();
    Hooks.callAll("fateAndFamily.incoming", actor);
  }
}

function paidFor({ payers, entries: [first] }: Parcel, sent: Parcel[]): Entry[] | "forgotten" {
  const actors = payers.flatMap((uuid) => findActor(uuid) ?? []);
  const unstored = sent.flatMap(({ actor, entries }) => (payers.includes(actor) ? entries : []));
  const found = [...actors.flatMap(storedEntries), ...unstored].filter(
    ({ request }) => request.id === first?.request.id,
  );
  const isLost =
    actors.length < payers.length || actors.some((actor) => mayHaveForgotten(actor, first?.time ?? 0));
  return found.length === 0 && isLost ? "forgotten" : found;
}

/** The entries must be the sender's, be of a kind that the actor takes, and still fit what it has. */
function accepts(actor: Actor, entries: Entry[], sender: User, others: Entry[] | "forgotten"): boolean {
  const model = actor.system as Recipient;
  const isSound = (entry: Entry): boolean =>
    entry.user === sender.id &&
    entry.actor === actor.uuid &&
    (model.accepts?.(entry, sender, others) ?? false);
  try {
    const draft = new Draft(actor, [...undeliveredEntries(actor), ...entries]);
    return (
      entries.every(isSound) &&
      !entries.some(({ changes }) => changes.some((change) => draft.isOutOfBounds(change)))
    );
  } catch (error) {
    if (error instanceof Conflict) return false;
    throw error;
  }
}

/** Lays what is on its way over the prepared data, as an effect would, so that nobody counts on a point that is spent. */
export function showIncoming(actor: Actor): void {
  const entries = undeliveredEntries(actor);
  Object.assign(actor.system, { ledger: ledgerOf(actor) });
  if (entries.length === 0) return;
  const draft = new Draft(actor, entries);
  for (const change of entries.flatMap(({ changes }) => changes)) {
    const subject = change.item ? actor.items.get(change.item.id) : actor;
    const source = draft.source(change.item?.id);
    if (subject && !source) leavingItems.add(subject.system);
    else if (subject && "path" in change)
      foundry.utils.setProperty(subject, change.path, structuredClone(valueAt(source, change.path)));
  }
}
