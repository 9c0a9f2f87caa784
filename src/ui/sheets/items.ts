/** Opening a sheet, and adding to or reordering the items on one. */
import { bySort, typeLabel } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { isSameName } from "../../lib/reference.ts";
import { rulesetOf } from "../ruleset.ts";
import { askConfirm } from "../windows/dialogs.ts";
import { openInView } from "../windows/window.ts";

/** Opens the sheet of one of this system's documents. */
export async function openSheet(document: Actor | Item, { editing = false } = {}): Promise<void> {
  const sheet = document.sheet as (foundry.applications.api.ApplicationV2.Any & { editing?: boolean }) | null;
  if (!sheet) return;
  if (editing) sheet.editing = true;
  await openInView(sheet);
  // Left on the button that made the item, the focus would make another with each space typed.
  const name = editing ? sheet.element.querySelector<HTMLInputElement>("input[name=name]") : null;
  name?.focus();
  if (name && document.name.startsWith(typeLabel(document))) name.select();
}

/** The id of the row above or below. The page knows this best, as one type may fill several lists. */
export function neighbourOf(button: HTMLElement): string | undefined {
  const row = button.closest("[data-item-id]");
  const neighbour = Number(button.dataset.step) < 0 ? row?.previousElementSibling : row?.nextElementSibling;
  return neighbour?.getAttribute("data-item-id") ?? undefined;
}

/** Whether to add an item. It asks only if one of `held` has that name already. */
export async function confirmSecond(actor: Actor, name: string, held: Item[]): Promise<boolean> {
  if (!held.some((item) => isSameName(item.name, name))) return true;
  return askConfirm({
    game: rulesetOf(actor)?.id,
    title: t("FAF.Look.Second.title"),
    text: t("FAF.Look.Second.text", { name, actor: actor.name }),
    submit: t("FAF.Look.Second.submit"),
    icon: "fa-clone",
  });
}

/** Creates an item on the actor, after all the others. */
export async function appendItem(actor: Actor, data: object): Promise<Item | undefined> {
  const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
  const created = await actor.createEmbeddedDocuments("Item", [
    { ...data, folder: null, sort } as Item.CreateData,
  ]);
  return created?.[0];
}

/** Moves an item to the place of another of its type. */
export async function moveItem(actor: Actor, item: Item, placeId: string | undefined): Promise<void> {
  const ofType: Item[] = bySort(actor.items.filter(({ type }) => type === item.type));
  const siblings = ofType.filter(({ id }) => id !== item.id);
  const target = siblings.find(({ id }) => id === placeId);
  if (!target) return;
  // Items that a request or an import made have equal `sort`s, from which Foundry could not tell the direction.
  const sortBefore = ofType.indexOf(target) < ofType.indexOf(item);
  const moves = foundry.utils.performIntegerSort(item, { target, siblings, sortBefore });
  await actor.updateEmbeddedDocuments(
    "Item",
    moves.map(({ target: { id }, update }) => ({ _id: id, ...update })),
  );
}
