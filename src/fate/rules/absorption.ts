import { sum } from "./exchange.ts";
import { SEVERITIES, SEVERITY_SHIFTS, type Severity } from "./terms.ts";

/** What a character has left to absorb a hit with. */
export interface Capacity {
  /** The unmarked boxes, each with its place on the track, counted from 1. */
  boxes: { number: number; value: number }[];
  /** The free slots. An NPC may have several of one severity. */
  slots: Severity[];
  oneBoxPerHit: boolean;
}

export type Absorption = { boxes: number[]; slots: Severity[] };

export type AbsorptionObstacle = "boxUnavailable" | "slotUnavailable" | "oneBoxOnly" | "notEnoughAbsorbed";

export function shiftsAbsorbed(capacity: Capacity, { boxes, slots }: Absorption): number {
  const marked = capacity.boxes.filter(({ number }) => boxes.includes(number));
  return sum([...marked.map(({ value }) => value), ...slots.map((slot) => SEVERITY_SHIFTS[slot])]);
}

function isDrawnFrom<Item>(available: readonly Item[], chosen: readonly Item[]): boolean {
  const count = (items: readonly Item[], item: Item): number => items.filter((each) => each === item).length;
  return chosen.every((item) => count(chosen, item) <= count(available, item));
}

export function absorptionObstacle(
  capacity: Capacity,
  damage: number,
  chosen: Absorption,
): AbsorptionObstacle | null {
  const freeBoxes = capacity.boxes.map(({ number }) => number);
  if (!isDrawnFrom(freeBoxes, chosen.boxes)) return "boxUnavailable";
  if (!isDrawnFrom(capacity.slots, chosen.slots)) return "slotUnavailable";
  if (capacity.oneBoxPerHit && chosen.boxes.length > 1) return "oneBoxOnly";
  return shiftsAbsorbed(capacity, chosen) < damage ? "notEnoughAbsorbed" : null;
}

/** For each total that the boxes can make, the fewest that make it; least total first. */
function boxSets({ boxes, oneBoxPerHit }: Capacity): number[][] {
  const byTotal = new Map<number, number[]>([[0, []]]);
  for (const { number, value } of boxes) {
    for (const [total, set] of [...byTotal]) {
      const rival = byTotal.get(total + value);
      const allowed = !oneBoxPerHit || set.length === 0;
      if (allowed && (!rival || rival.length > set.length + 1)) byTotal.set(total + value, [...set, number]);
    }
  }
  return [...byTotal].sort(([first], [second]) => first - second).map(([, set]) => set);
}

/** Every way to fill the slots, lightest first: any number of lighter ones before one that is graver. */
function slotSets({ slots }: Capacity): Severity[][] {
  return SEVERITIES.reduce<Severity[][]>(
    (lighter, severity) => {
      const free = slots.filter((slot) => slot === severity);
      const graver = free.flatMap((_, index) => lighter.map((set) => [...set, ...free.slice(0, index + 1)]));
      return [...lighter, ...graver];
    },
    [[]],
  );
}

/** The way that does the least lasting harm, and then marks the least stress. Null means taken out. */
export function cheapestAbsorption(capacity: Capacity, damage: number): Absorption | null {
  const stress = boxSets(capacity);
  for (const slots of slotSets(capacity)) {
    const boxes = stress.find((set) => shiftsAbsorbed(capacity, { boxes: set, slots }) >= damage);
    if (boxes) return { boxes, slots };
  }
  return null;
}

/** A mob's boxes are its members, so it is taken out with the last of them. */
export function fellsLastMember(capacity: Capacity, { boxes }: Pick<Absorption, "boxes">): boolean {
  return boxes.length > 0 && capacity.boxes.every(({ number }) => boxes.includes(number));
}
