import { Refusal } from "../core/refusal.ts";
import { typeIcon } from "../core/system.ts";
import { formFor, loadGameForms, type GameForms } from "./games.ts";
import type { Sheet } from "./text/forms/form.ts";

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
  const games = await loadGameForms();
  const [first] = sheets;
  const creating =
    first && isActorSheet(first) ? createActor(first, ownerId, games) : createItems(sheets, games);
  const created = await creating.catch((error: unknown) => {
    throw new Refusal("FAF.Refusal.failed", {
      reason: error instanceof Error ? error.message : String(error),
    });
  });
  if (!created.actor && created.items.length === 0) throw new Refusal("FAF.Refusal.writeFailed");
  return created;
}

async function createActor(sheet: Sheet, ownerId: string | null, games: GameForms[]): Promise<Created> {
  const items = await Promise.all(
    sheet.items.map(async (item, index) => ({
      ...(await itemData(item, [], games)),
      sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
    })),
  );
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: NONE, ...(ownerId && { [ownerId]: OWNER }) };
  const data: object = { ...dataOf(sheet, [], games), ownership, items };
  const [actor = null] = await Actor.implementation.createDocuments([data as Actor.CreateData]);
  return { actor, items: [] };
}

/** Players may read them, since they choose their playbook and moves from among these. */
async function createItems(sheets: Sheet[], games: GameForms[]): Promise<Created> {
  const shared = { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } };
  const data: object[] = [];
  for (const sheet of sheets) {
    const parts = sheet.items.map((part) => ({ part, _id: foundry.utils.randomID() }));
    const references = parts.map(({ part, _id }) => ({ uuid: `Item.${_id}`, name: part.name }));
    data.push({
      ...(await itemData(sheet, references, games)),
      ...shared,
      _id: foundry.utils.randomID(),
    });
    for (const { part, _id } of parts) data.push({ ...(await itemData(part, [], games)), ...shared, _id });
  }
  const items = await Item.implementation.createDocuments(data as Item.CreateData[], { keepId: true });
  return { actor: null, items };
}

async function itemData(
  sheet: Sheet,
  parts: { uuid: string; name: string }[],
  games: GameForms[],
): Promise<object> {
  const origin: unknown = sheet.origin ? await foundry.utils.fromUuid(sheet.origin) : null;
  if (!(origin instanceof Item)) return { ...dataOf(sheet, parts, games), img: typeIcon(sheet.type) };
  const { name, type, img, system, flags } = origin.toObject() as Record<string, unknown>;
  return { name, type, img, system, flags };
}

function dataOf(given: Sheet, parts: { uuid: string; name: string }[], games: GameForms[]): object {
  // The preview keeps its own sheet, in case this write fails and is tried again.
  const sheet = { ...given, values: structuredClone(given.values) };
  formFor(sheet.type, games)?.[1].complete?.(sheet, parts);
  return { name: sheet.name, type: sheet.type, system: foundry.utils.expandObject(sheet.values) };
}
