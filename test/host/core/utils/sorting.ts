import { CONST } from "../constants.ts";

interface Sortable {
  sort: number;
}

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortBefore?: boolean;
}

/** The updates that put `source` beside `target`. Siblings are renumbered only where there is no gap. */
export function performIntegerSort<T extends Sortable>(
  source: T,
  { target = null, siblings = [], sortBefore = source.sort > (target?.sort ?? 0) }: SortOptions<T> = {},
): { target: T; update: Sortable }[] {
  const step = CONST.SORT_INTEGER_DENSITY;
  const order = siblings.toSorted((a, b) => a.sort - b.sort);
  const place = target ? order.indexOf(target) + (sortBefore ? 0 : 1) : order.length;
  const low = order[place - 1]?.sort ?? (order[place]?.sort ?? 2 * step) - 2 * step;
  const high = order[place]?.sort ?? low + 2 * step;
  if (high - low > 1) return [{ target: source, update: { sort: Math.round((low + high) / 2) } }];
  return order
    .toSpliced(place, 0, source)
    .map((entry, i) => ({ target: entry, update: { sort: (i + 1) * step } }));
}
