import { bySort } from "../documents.ts";

/** The gap that Foundry leaves between the `sort` values of neighbours. */
export const SORT_GAP = 100_000;

/** The `sort` that puts a new item after all the others. */
export function nextSort(actor: Actor): number {
  return Math.max(0, ...actor.items.map(({ sort }) => sort)) + SORT_GAP;
}

/** Moves an item to the place of another of its type. */
export async function moveItem(actor: Actor, item: Item, placeId: string | undefined): Promise<void> {
  const siblings = bySort(actor.items.filter(({ type }) => type === item.type));
  const place = siblings.findIndex(({ id }) => id === placeId);
  if (place < 0) return;
  const updates = siblings
    .filter(({ id }) => id !== item.id)
    .toSpliced(place, 0, item as (typeof siblings)[number])
    .map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_GAP }));
  await actor.updateEmbeddedDocuments("Item", updates);
}

/** The id of the row above or below. The page knows this best, as one type may fill several lists. */
export function neighbourOf(button: HTMLElement): string | undefined {
  const row = button.closest("[data-item-id]");
  const neighbour = Number(button.dataset.step) < 0 ? row?.previousElementSibling : row?.nextElementSibling;
  return neighbour?.getAttribute("data-item-id") ?? undefined;
}
