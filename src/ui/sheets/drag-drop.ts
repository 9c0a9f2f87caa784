import { typeLabel } from "../../core/documents.ts";
import { listOf, t } from "../../core/i18n.ts";
import { notify, Refusal } from "../../core/refusal.ts";
import { SYSTEM_ID } from "../../core/system.ts";

export const SHORTCUT = `${SYSTEM_ID}.shortcut`;

/** The drag data of an element with `data-drag`: something to roll that is not an item. */
export interface Shortcut {
  type: typeof SHORTCUT;
  actorUuid: string;
  /** From `data-key`. */
  key: string;
}

export function startDrag(event: DragEvent, owner: Actor | Item): void {
  // Dragged text has a text node for a target, and Foundry's own links bring their data with them.
  const { drag, key = "", itemId = "" } = (event.target as Partial<HTMLElement>).dataset ?? {};
  const item = owner instanceof Actor ? owner.items.get(itemId) : undefined;
  const data = drag ? { type: SHORTCUT, actorUuid: owner.uuid, key } : item?.toDragData();
  if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function wrongDrop(dropped: Actor | Item, onto: Actor | Item): Refusal {
  const data = { name: dropped.name, type: typeLabel(dropped), sheet: typeLabel(onto) };
  return new Refusal("FAF.Look.Refusal.wrongDrop", data);
}

/** The items of the accepted types in a folder and those below it. The user is told of any others. */
export async function itemsInFolder(folder: Folder, accepted: readonly string[]): Promise<Item[]> {
  // In a compendium, a folder's contents are only index entries.
  const entries = [folder, ...folder.getSubfolders(true)].flatMap(
    ({ contents }) => contents as { uuid: string }[],
  );
  const found: unknown[] = await Promise.all(entries.map(({ uuid }) => foundry.utils.fromUuid(uuid)));
  const items = found.filter((each) => each instanceof Item);
  const fitting = items.filter(({ type }) => accepted.includes(type));
  if (fitting.length === 0) throw new Refusal("FAF.Look.Refusal.emptyFolder", { name: folder.name });
  const names = items.filter((item) => !fitting.includes(item)).map(({ name }) => name);
  if (names.length > 0) notify("info", t("FAF.Look.skipped", { names: listOf(names) }));
  return fitting;
}
