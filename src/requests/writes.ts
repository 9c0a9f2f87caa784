/** A plan as a list of single writes. Each can tell whether it has landed, so running a plan twice is harmless. */
import { deletion, visibilityOption } from "../core/compat.ts";
import { findActor, findDocument, requireActor } from "../core/documents.ts";
import { Refusal } from "../core/refusal.ts";
import { differences, matches, valueAt, type Source } from "../lib/objects.ts";
import { inverse, type Change } from "./change.ts";
import { Draft, storedSource } from "./draft.ts";
import { hasEntry, LEDGER_PATH, ledgerWith, ledgerWithout } from "./ledger.ts";
import type { ActorPlan, AmendPlan, NewActor, Plan, PostPlan, UpdatePlan } from "./plan.ts";

export interface Write {
  /** Whether only this request can have left the world so, which makes a landed write proof of a repeat. */
  unique: boolean;
  /** Whether Foundry would let this client's user make the write. */
  permitted(): boolean;
  isStored(): boolean;
  apply(): Promise<unknown>;
  revert(): Promise<unknown>;
}

export function writesOf(plan: Plan): Write[] {
  return [
    ...plan.newActors.map(actorCreation),
    ...plan.actors.flatMap(actorWrites),
    ...plan.updates.map(plainUpdate),
    ...plan.cards.map((card) => (card.op === "post" ? cardPost(card) : cardAmendment(card))),
  ];
}

function actorCreation(data: NewActor): Write {
  return {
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

/** The actor's own fields and its ledger go in one update, so neither can land without the other. */
function ledgerWrite({ uuid, entries }: ActorPlan, changes: Change[]): Write {
  const write = (replayed: Change[], ledger: typeof ledgerWith): Promise<unknown> => {
    const actor = requireActor(uuid);
    const update = updateBetween(storedSource(actor), sourceAfter(actor, undefined, replayed));
    return actor.update({ ...update, [LEDGER_PATH]: ledger(actor, entries) } as Actor.UpdateData);
  };
  return {
    unique: true,
    permitted: () => findActor(uuid)?.isOwner ?? false,
    isStored() {
      const actor = findActor(uuid);
      return actor !== null && entries.some(({ id }) => hasEntry(actor, id));
    },
    apply: () => write(changes, ledgerWith),
    revert: () => write(changes.map(inverse).reverse(), ledgerWithout),
  };
}

function itemWrite(uuid: string, id: string, changes: Change[]): Write {
  const write = (replayed: Change[]): Promise<unknown> => {
    const actor = requireActor(uuid);
    const before = storedSource(actor, id);
    if (!before && !replayed.some(({ op }) => op === "create")) throw new Refusal("FAF.Refusal.itemGone");
    const after = sourceAfter(actor, id, replayed);
    if (!after) return actor.deleteEmbeddedDocuments("Item", [id]);
    if (!before) return actor.createEmbeddedDocuments("Item", [after as never], { keepId: true });
    return actor.updateEmbeddedDocuments("Item", [{ _id: id, ...updateBetween(before, after) }]);
  };
  return {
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
  const draft = new Draft(actor);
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
  const lastWrittenAs = (state: Source): boolean =>
    valueAt(game.messages.get(id)?._source.system, "trail.request") === valueAt(state, "trail.request");
  const write = (from: Source, to: Source, appended: string[]): Promise<unknown> => {
    const message = game.messages.get(id);
    if (!message) throw new Refusal("FAF.Refusal.cardGone");
    if (!lastWrittenAs(from)) throw new Refusal("FAF.Refusal.cardChanged");
    const dice = appended.length > 0 && { rolls: [...message._source.rolls, ...appended] };
    return message.update({ ...updateBetween({ system: from }, { system: to }), ...dice } as never);
  };
  return {
    unique: true,
    permitted: () => game.messages.get(id)?.canUserModify(game.user, "update") ?? false,
    isStored: () => lastWrittenAs(system),
    apply: () => write(before, system, rolls),
    revert: () => write(system, before, []),
  };
}

/** Thrown when a write failed and the earlier ones could not all be taken back. */
export class HalfWritten extends Error {}

/** Makes the writes in order. If one fails, takes back those that landed and refuses. */
export async function commit(writes: Write[]): Promise<void> {
  for (const [index, write] of writes.entries()) {
    if (write.isStored()) continue;
    const error = await errorOf(() => write.apply());
    // Foundry reports some failures only by not writing, so the result is what counts.
    if (write.isStored()) continue;
    await rollBack(writes.slice(0, index));
    throw error instanceof Refusal ? error : new Refusal("FAF.Refusal.writeFailed");
  }
}

async function rollBack(writes: Write[]): Promise<void> {
  for (const write of writes.toReversed()) {
    if (!write.isStored()) continue;
    const cause = await errorOf(() => write.revert());
    // An item's write that changed nothing, or whose item is gone, looks landed whatever is done to it.
    if (write.isStored() && (write.unique || cause))
      throw new HalfWritten("A write could not be taken back", { cause });
  }
}

async function errorOf(action: () => Promise<unknown>): Promise<unknown> {
  try {
    await action();
    return undefined;
  } catch (error) {
    return error;
  }
}
