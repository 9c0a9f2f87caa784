import type { Sheet } from "../../text/forms/form.ts";
import { Refusal } from "../refusal.ts";
import { SORT_GAP } from "../sheets/item-order.ts";
import { typeIcon } from "../tokens.ts";
import { formFor, loadTransfers, type Transfer } from "./transfer.ts";

/** A text holds one actor, or else items, such as a playbook and its moves. */
export interface Created {
  actor: Actor | null;
  items: Item[];
}

export function isActorSheet({ type }: Sheet): boolean {
  return type in CONFIG.Actor.dataModels;
}

/** One write makes everything, so that a failure leaves nothing behind. */
export async function createSheets(sheets: Sheet[], ownerId: string | null): Promise<Created> {
  const transfers = await loadTransfers();
  const [first] = sheets;
  const creating =
    first && isActorSheet(first) ? createActor(first, ownerId, transfers) : createItems(sheets, transfers);
  const created = await creating.catch((error: unknown) => {
    throw new Refusal("FAF.Refusal.failed", {
      reason: error instanceof Error ? error.message : String(error),
    });
  });
  if (!created.actor && created.items.length === 0) throw new Refusal("FAF.Refusal.writeFailed");
  return created;
}

async function createActor(sheet: Sheet, ownerId: string | null, transfers: Transfer[]): Promise<Created> {
  const items = await Promise.all(
    sheet.items.map(async (item, index) => ({
      ...(await itemData(item, [], transfers)),
      sort: (index + 1) * SORT_GAP,
    })),
  );
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: NONE, ...(ownerId && { [ownerId]: OWNER }) };
  const data: object = { ...dataOf(sheet, [], transfers), ownership, items };
  const [actor = null] = await Actor.implementation.createDocuments([data as Actor.CreateData]);
  return { actor, items: [] };
}

/** Players may read them, since they choose their playbook and moves from among these. */
async function createItems(sheets: Sheet[], transfers: Transfer[]): Promise<Created> {
  const shared = { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } };
  const data: object[] = [];
  for (const sheet of sheets) {
    const parts = sheet.items.map((part) => ({ part, _id: foundry.utils.randomID() }));
    const references = parts.map(({ part, _id }) => ({ uuid: `Item.${_id}`, name: part.name }));
    data.push({
      ...(await itemData(sheet, references, transfers)),
      ...shared,
      _id: foundry.utils.randomID(),
    });
    for (const { part, _id } of parts)
      data.push({ ...(await itemData(part, [], transfers)), ...shared, _id });
  }
  const items = await Item.implementation.createDocuments(data as Item.CreateData[], { keepId: true });
  return { actor: null, items };
}

async function itemData(
  sheet: Sheet,
  parts: { uuid: string; name: string }[],
  transfers: Transfer[],
): Promise<object> {
  const origin: unknown = sheet.origin ? await foundry.utils.fromUuid(sheet.origin) : null;
  if (!(origin instanceof Item)) return { ...dataOf(sheet, parts, transfers), img: typeIcon(sheet.type) };
  const { name, type, img, system, flags } = origin.toObject() as Record<string, unknown>;
  return { name, type, img, system, flags };
}

function dataOf(given: Sheet, parts: { uuid: string; name: string }[], transfers: Transfer[]): object {
  // The preview keeps its own sheet, in case this write fails and is tried again.
  const sheet = { ...given, values: structuredClone(given.values) };
  formFor(sheet.type, transfers)?.[1].complete?.(sheet, parts);
  return { name: sheet.name, type: sheet.type, system: foundry.utils.expandObject(sheet.values) };
}
