/** What has been let into the game, for others to go by: a folder of world items that every player may read. */
import { t } from "../../core/i18n.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { valueAt, withValueAt, type Source } from "../../lib/objects.ts";
import { fold } from "../../lib/words.ts";

function folderOf(type: string): Folder | undefined {
  return game.folders.find(({ flags }) => valueAt(flags, `${SYSTEM_ID}.approved`) === type);
}

export function approvedItems(type: string): Item[] {
  const folder = folderOf(type);
  return folder ? game.items.filter((item) => item.type === type && item._source.folder === folder.id) : [];
}

/** Adds those that the list lacks. `wording` tells apart two of one name. */
export async function addApproved(items: Item[], wording: (item: Item) => string): Promise<void> {
  const type = items[0]?.type;
  if (!type) return;
  const keyOf = (item: Item): string => fold(`${item.name} ${wording(item)}`);
  const fresh = new Map(items.map((item) => [keyOf(item), item]));
  for (const known of approvedItems(type)) fresh.delete(keyOf(known));
  if (fresh.size === 0) return;

  const flags = { [SYSTEM_ID]: { approved: type } };
  const folder =
    folderOf(type) ??
    (await Folder.implementation.create({
      name: t("FAF.Application.list"),
      type: "Item",
      flags,
    } as Folder.CreateData));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data: object[] = [...fresh.values()].map((item) => {
    const { name, img, system } = item.toObject() as Record<string, unknown>;
    return {
      name,
      type,
      img,
      system: withValueAt(system as Source, "uses.spent", 0),
      folder: folder?.id,
      ownership,
    };
  });
  await Item.implementation.createDocuments(data as Item.CreateData[]);
}
