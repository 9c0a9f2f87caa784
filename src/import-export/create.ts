import { messageOf, Refusal } from "../core/refusal.ts";
import { typeIcon } from "../core/system.ts";
import type { Reference } from "../lib/reference.ts";
import { formFor, loadGameForms, type GameForms } from "./games.ts";
import type { Sheet } from "./text/forms/form.ts";

export interface Created {
  /** The first of `actors`. */
  actor: Actor | null;
  actors: Actor[];
  /** Those that belong to no actor, such as a playbook and its moves. */
  items: Item[];
}

interface DocumentData {
  _id?: string;
  name: string;
  type: string;
  system: unknown;
  img?: string | null;
  flags?: unknown;
  sort?: number;
  ownership?: Record<string, number>;
  items?: DocumentData[];
}

export function isActorSheet({ type }: Sheet): boolean {
  return type in CONFIG.Actor.dataModels;
}

/** A failure leaves nothing behind. */
export async function createSheets(sheets: Sheet[], ownerId: string | null): Promise<Created> {
  const games = await loadGameForms();
  const created: Created = { actor: null, actors: [], items: [] };
  try {
    const actors = await Promise.all(
      sheets.filter(isActorSheet).map((sheet) => actorData(sheet, ownerId, games)),
    );
    const others = sheets.filter((sheet) => !isActorSheet(sheet));
    const items = (await Promise.all(others.map((sheet) => sharedItems(sheet, games)))).flat();
    if (items.length > 0)
      created.items = await Item.implementation.createDocuments(items as unknown as Item.CreateData[], {
        keepId: true,
      });
    if (actors.length > 0)
      created.actors = await Actor.implementation.createDocuments(actors as unknown as Actor.CreateData[]);
    if (created.items.length < items.length || created.actors.length < actors.length)
      throw new Refusal("FAF.Transfer.Refusal.notCreated");
  } catch (error) {
    await Promise.allSettled([...created.items, ...created.actors].map((made) => made.delete()));
    if (error instanceof Refusal) throw error;
    throw new Refusal("FAF.Refusal.failed", { reason: messageOf(error) });
  }
  return { ...created, actor: created.actors[0] ?? null };
}

export async function actorData(
  sheet: Sheet,
  ownerId: string | null,
  games: GameForms[],
): Promise<DocumentData> {
  const items = await Promise.all(
    sheet.items.map(async (item, index) => ({
      ...(await itemData(item, [], games)),
      sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
    })),
  );
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return {
    ...dataOf(sheet, [], games),
    ownership: { default: NONE, ...(ownerId && { [ownerId]: OWNER }) },
    items,
  };
}

/** An item and its own items. Players may read them, since they choose their playbook and moves from among these. */
async function sharedItems(sheet: Sheet, games: GameForms[]): Promise<DocumentData[]> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const shared = async (each: Sheet, parts: Reference<string>[]): Promise<DocumentData> => ({
    ...(await itemData(each, parts, games)),
    ownership,
    _id: foundry.utils.randomID(),
  });
  const parts = await Promise.all(sheet.items.map((part) => shared(part, [])));
  const references = parts.map(({ _id, name }) => ({ uuid: `Item.${_id}`, name }));
  return [await shared(sheet, references), ...parts];
}

async function itemData(sheet: Sheet, parts: Reference<string>[], games: GameForms[]): Promise<DocumentData> {
  const origin: unknown = sheet.origin ? await foundry.utils.fromUuid(sheet.origin) : null;
  if (!(origin instanceof Item)) return { ...dataOf(sheet, parts, games), img: typeIcon(sheet.type) };
  const { name, type, img, system, flags } = origin.toObject() as unknown as DocumentData;
  return { name, type, img, system, flags };
}

function dataOf(given: Sheet, parts: Reference<string>[], games: GameForms[]): DocumentData {
  // The preview keeps its own sheet, in case this write fails and is tried again.
  const sheet = { ...given, values: structuredClone(given.values) };
  formFor(sheet.type, games)?.[1].complete?.(sheet, parts);
  return { name: sheet.name, type: sheet.type, system: foundry.utils.expandObject(sheet.values) };
}
