import {
  numberIn,
  paragraphsIn,
  textIn,
  valueAt,
  type ForeignActor,
  type ForeignDocument,
} from "../../../import-export/text/foreign-actor.ts";
import { MOST_BOXES } from "../../rules/tracks.ts";
import type { Parts } from "./parts.ts";

const READ_TYPES = ["aspect", "skill", "stress", "consequence", "stunt"];

/** In FateX nearly everything is an item. */
export function partsOfFateX({ system, items }: ForeignActor): Parts {
  const isCondition = (item: ForeignDocument): boolean =>
    item.type === "consequence" && numberIn(item.system.type) === 1;
  const isRead = (item: ForeignDocument): boolean => READ_TYPES.includes(item.type) && !isCondition(item);
  const ofType = (type: string): ForeignDocument[] =>
    items.filter((item) => item.type === type && isRead(item));
  const wordingOf = ({ system: data }: ForeignDocument): string[] => [
    ...new Set([...paragraphsIn(data.description), ...paragraphsIn(data.shortDescription)]),
  ];

  return {
    fatePoints: valueAt(system, "fatepoints.current"),
    refresh: valueAt(system, "fatepoints.refresh"),
    skills: ofType("skill").map(({ name, system: data }) => ({ name, rank: data.rank })),
    aspects: ofType("aspect").map(({ name, system: data }) => ({
      slot: textIn(data.label) || name,
      name: textIn(data.value),
      notes: paragraphsIn(data.description),
    })),
    stunts: ofType("stunt").map((stunt) => ({
      name: stunt.name,
      wording: wordingOf(stunt).join(" "),
      rule: {},
    })),
    stressTracks: ofType("stress").map(({ name, system: data }) => ({
      name,
      marked: bitsOf(numberIn(data.value)),
    })),
    consequences: ofType("consequence").map(({ system: data }) => ({
      name: textIn(data.value),
      shifts: data.icon,
    })),
    notes: paragraphsIn(valueAt(system, "biography.value")),
    gmNotes: [],
    extras: items
      .filter((item) => !isRead(item) && (!isCondition(item) || item.system.active === true))
      .map((item) => ({ name: item.name, text: wordingOf(item) })),
  };
}

/** Its stress is a bit mask: 5 means the first box and the third. */
function bitsOf(mask: number): boolean[] {
  return Array.from({ length: MOST_BOXES }, (_, box) => (mask & (1 << box)) !== 0);
}
