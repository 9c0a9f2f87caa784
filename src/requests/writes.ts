/** A plan as a list of single writes. Each can tell whether it has landed, so running a plan twice is harmless. */
import { cardOf, type Receipt } from "../core/card.ts";
import { deletion, visibilityOption } from "../core/compat.ts";
import { findActor, findDocument, requireActor } from "../core/documents.ts";
import { Refusal } from "../core/refusal.ts";
import { differences, matches, valueAt, type Source } from "../lib/objects.ts";
import { inverse, type Change } from "./change.ts";
import type { Write } from "./commit.ts";
import { outboxOf, saveOutbox } from "./deliveries.ts";
import { Draft, storedSource } from "./draft.ts";
import { addingEntries, isDelivered, removingEntries, storedEntries } from "./ledger.ts";
import type { ActorPlan, AmendPlan, NewActor, Parcel, Plan, PostPlan, UpdatePlan } from "./plan.ts";

export function writesOf(plan: Plan): Write[] {
  return [
    ...plan.newActors.map(actorCreation),
    ...plan.actors.flatMap(actorWrites),
    ...plan.updates.map(plainUpdate),
    ...(plan.outbox ? [outboxWrite(plan.outbox)] : []),
    ...plan.cards.map((card) => (card.op === "post" ? cardPost(card) : cardAmendment(card))),
  ];
}

/** The option that tells a hook a request's write from an edit by hand. */
const BY_REQUEST = "fafRequest";

function marked(options: object = {}): object {
  return { ...options, [BY_REQUEST]: true };
}

export function isByRequest(options: object): boolean {
  return BY_REQUEST in options;
}

function actorCreation(data: NewActor): Write {
  return {
    document: `Actor.${data._id}`,
    unique: true,
    permitted: () => game.user.isGM,
    isStored: () => game.actors.has(data._id),
    apply: () => Actor.implementation.create(data as never, { keepId: true }),
    revert: async () => game.actors.get(data._id)?.delete(),
  };
}

function actorWrites(plan: ActorPlan): Write[] {
  const changes = plan.entries.flatMap((entry) => entry.changes);
  const changesTo = (itemId?: string): Change[] => changes.filter((change) => change.item?.id === itemId);
  const itemIds = new Set(changes.flatMap((change) => (change.op === "rely" ? [] : (change.item?.id ?? []))));
  return [
    ledgerWrite(plan, changesTo(undefined)),
    ...[...itemIds].map((id) => itemWrite(plan.uuid, id, changesTo(id))),
  ];
}

/** The tokens of one map are parts of one document. */
function documentOf(uuid: string): string {
  return uuid.split(".", 2).join(".");
}

/** The actor's own fields and its ledger go in one update, so neither can be stored without the other. */
function ledgerWrite({ uuid, entries, delivery }: ActorPlan, changes: Change[]): Write {
  const write = (replayed: Change[], ledger: typeof addingEntries, numberStep: number): Promise<unknown> => {
    const actor = requireActor(uuid);
    const update = updateBetween(storedSource(actor), sourceAfter(actor, undefined, replayed));
    const mark = delivery && { [`system.delivered.${delivery.user}`]: delivery.number + numberStep };
    return actor.update({ ...update, ...ledger(actor, entries), ...mark } as Actor.UpdateData, marked());
  };
  return {
    document: documentOf(uuid),
    unique: true,
    permitted: () => findActor(uuid)?.isOwner ?? false,
    isStored() {
      const actor = findActor(uuid);
      if (actor && delivery) return isDelivered(actor, delivery);
      return (
        actor !== null && storedEntries(actor).some((stored) => entries.some(({ id }) => id === stored.id))
      );
    },
    apply: () => write(changes, addingEntries, 0),
    revert: () => write(changes.map(inverse).reverse(), removingEntries, -1),
  };
}

function outboxWrite(parcels: Parcel[]): Write {
  const isOurs = ({ actor, number }: Parcel): boolean =>
    parcels.some((own) => own.actor === actor && own.number === number);
  const isTaken = ({ actor: uuid, entries: [first] }: Parcel): boolean => {
    const actor = findActor(uuid);
    return actor !== null && storedEntries(actor).some(({ id }) => id === first?.id);
  };
  return {
    document: game.user.uuid,
    last: true,
    unique: true,
    permitted: () => true,
    isStored: () => outboxOf(game.user).some(isOurs) || parcels.some(isTaken),
    apply: () => saveOutbox([...outboxOf(game.user), ...parcels]),
    revert: () => saveOutbox(outboxOf(game.user).filter((parcel) => !isOurs(parcel))),
  };
}

function itemWrite(uuid: string, id: string, changes: Change[]): Write {
  const write = (replayed: Change[]): Promise<unknown> => {
    const actor = requireActor(uuid);
    const before = storedSource(actor, id);
    if (!before && !replayed.some(({ op }) => op === "create")) throw new Refusal("FAF.Refusal.itemGone");
    const after = sourceAfter(actor, id, replayed);
    if (!after) return actor.deleteEmbeddedDocuments("Item", [id], marked());
    if (!before) return actor.createEmbeddedDocuments("Item", [after as never], marked({ keepId: true }));
    return actor.updateEmbeddedDocuments("Item", [{ _id: id, ...updateBetween(before, after) }], marked());
  };
  return {
    document: documentOf(uuid),
    unique: false,
    permitted: () => findActor(uuid)?.isOwner ?? false,
    isStored() {
      const actor = findActor(uuid);
      return actor !== null && showsResultOf(storedSource(actor, id), changes);
    },
    apply: () => write(changes),
    revert: () => write(changes.map(inverse).reverse()),
  };
}

function showsResultOf(source: Source | null, changes: Change[]): boolean {
  const last = changes.findLast(({ op }) => op === "create" || op === "delete");
  if (last?.op === "delete") return source === null;
  const finals = new Map(
    changes.flatMap((change) => ("to" in change ? [[change.path, change.to] as const] : [])),
  );
  return source !== null && [...finals].every(([path, to]) => matches(valueAt(source, path), to));
}

/** Replays on what is stored now, which may differ from what was planned on. */
function sourceAfter(actor: Actor, itemId: string | undefined, changes: Change[]): Source | null {
  const draft = new Draft(actor, []);
  for (const change of changes) draft.apply(change);
  draft.requireInBounds(changes);
  return draft.source(itemId);
}

function updateBetween(before: Source | null, after: Source | null): Source {
  const parts = differences(before, after).map(({ path, to }) =>
    to === undefined ? deletion(path) : { [path]: to },
  );
  return Object.assign({}, ...parts) as Source;
}

function plainUpdate({ uuid, before, after }: UpdatePlan): Write {
  const find = (): Combat | null => findDocument(uuid) as Combat | null;
  return {
    document: uuid,
    unique: false,
    permitted: () => game.user.isGM,
    isStored: () =>
      differences(before, after).every(({ path, to }) => matches(valueAt(find()?._source, path), to)),
    apply: async () => find()?.update(updateBetween(before, after)),
    revert: async () => find()?.update(updateBetween(after, before)),
  };
}

function cardPost({ id, data, system, visibility }: PostPlan): Write {
  return {
    document: `ChatMessage.${id}`,
    last: true,
    unique: true,
    permitted: () => true,
    isStored: () => game.messages.has(id),
    apply: () =>
      ChatMessage.implementation.create(structuredClone({ ...data, system }) as never, {
        keepId: true,
        ...visibilityOption(visibility),
      }),
    revert: async () => game.messages.get(id)?.delete(),
  };
}

function cardAmendment({ id, before, system, rolls }: AmendPlan): Write {
  const stampOf = (state: unknown): unknown => valueAt(state, "trail.request");
  const stored = (): Source | undefined => game.messages.get(id)?.toObject().system as Source | undefined;
  const requireMessage = (): ChatMessage => {
    const message = game.messages.get(id);
    if (!message) throw new Refusal("FAF.Refusal.cardGone");
    return message;
  };
  const write = (to: Source, expected: Source, dice: (stored: string[]) => string[]): Promise<unknown> => {
    const message = requireMessage();
    // What a continuation has made of the card counts, and not only what this message stores.
    if (stampOf(cardOf(message)?.stored) !== stampOf(expected)) throw new Refusal("FAF.Refusal.cardChanged");
    const update = updateBetween({ system: stored() }, { system: to });
    return message.update({
      ...update,
      ...(rolls.length > 0 && { rolls: dice([...message._source.rolls] as string[]) }),
    } as never);
  };
  const receipts = (state: unknown): string[] =>
    ((valueAt(state, "trail.receipts") ?? []) as Receipt[]).map(({ entry }) => entry);
  const ownReceipt = receipts(system).find((entry) => !receipts(before).includes(entry));
  return {
    document: `ChatMessage.${id}`,
    last: true,
    unique: true,
    permitted: () => game.messages.get(id)?.canUserModify(game.user, "update") ?? false,
    isStored: () => stampOf(stored()) === stampOf(system) || receipts(stored()).includes(ownReceipt ?? ""),
    apply: () => write(system, before, (old) => [...old, ...rolls]),
    revert: () => write(before, system, (old) => old.slice(0, -rolls.length)),
    explain: requireMessage,
  };
}
