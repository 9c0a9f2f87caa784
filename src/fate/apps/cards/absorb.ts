/** The boxes and slots that a hit can go into, with the way that the card keeps ticked, or else the cheapest. */
import { nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import type { FormValues } from "../../../ui/windows/controls.ts";
import type { Maybe } from "../../../ui/windows/parts.ts";
import { isMob } from "../../data/cast.ts";
import { capacityOf, participantOf } from "../../data/circumstances.ts";
import { hitOf, type RollCard } from "../../data/roll-card.ts";
import {
  absorptionObstacle,
  cheapestAbsorption,
  shiftsAbsorbed,
  type Absorption,
  type Capacity,
} from "../../rules/absorption.ts";
import { SEVERITY_SHIFTS, type Severity } from "../../rules/terms.ts";

type Tick = { field: string; checked: boolean };

interface Ticks {
  boxes: (Tick & Capacity["boxes"][number])[];
  slots: (Tick & { severity: Severity; nameField: string; name: string })[];
}

/** The fields are named after the damage, so that ticks made for one amount are forgotten when it changes. */
export function ticksOf(card: RollCard, capacity: Capacity, shifts: number, values: FormValues): Ticks {
  const kept = card.marking?.shifts === shifts ? card.marking : null;
  const way = kept ?? cheapestAbsorption(capacity, shifts) ?? { boxes: [], slots: [] };
  const tick = (name: string, proposed: boolean): Tick => {
    const field = `${name}-for-${shifts}`;
    return { field, checked: Boolean(values[field] ?? proposed) };
  };
  return {
    boxes: capacity.boxes.map((box) => ({
      ...box,
      ...tick(`box${box.number}`, way.boxes.includes(box.number)),
    })),
    slots: capacity.slots.map((severity, index) => {
      const nth = index - capacity.slots.indexOf(severity);
      const proposed = nth < way.slots.filter((slot) => slot === severity).length;
      const name = card.consequenceNames[severity][nth] ?? "";
      return { severity, name, nameField: `${severity}${nth}-name`, ...tick(`${severity}${nth}`, proposed) };
    }),
  };
}

export function wayOf({ boxes, slots }: Ticks): Absorption {
  return {
    boxes: boxes.filter(({ checked }) => checked).map(({ number }) => number),
    slots: slots.filter(({ checked }) => checked).map(({ severity }) => severity),
  };
}

type SlotTick = Ticks["slots"][number] & {
  label: string;
  value: number;
  nameLabel: string;
  placeholder: string;
};
type AbsorbForm = {
  heading: string;
  tally: string;
  boxLabel: string;
  problem: Maybe<string>;
  boxes: Ticks["boxes"];
  slots: SlotTick[];
};
export type AbsorbView = { shifts: number } & (AbsorbForm | { takenOut: string });

export function absorbView(card: RollCard, draft: FormValues): AbsorbView | null {
  const hit = hitOf(card);
  const victim = hit && participantOf(card, hit.party);
  if (!hit || !victim?.isOwner) return null;
  const { shifts } = hit;
  const name = nameOf(victim);
  const capacity = capacityOf(victim);
  if (!cheapestAbsorption(capacity, shifts))
    return { shifts, takenOut: t("FAF.Fate.Absorb.tooMuch", { name }) };

  const { boxes, slots } = ticksOf(card, capacity, shifts, draft);
  const chosen = wayOf({ boxes, slots });
  const obstacle = absorptionObstacle(capacity, shifts, chosen);
  return {
    shifts,
    heading: t("FAF.Fate.Absorb.heading", { name }),
    tally: t("FAF.Fate.Absorb.tally", { absorbed: shiftsAbsorbed(capacity, chosen), shifts }),
    problem: obstacle && t(`FAF.Fate.Refused.${obstacle}`, { name, shifts }),
    boxLabel: t(`FAF.Fate.Absorb.${isMob(victim) ? "member" : "stress"}`),
    boxes,
    slots: slots.map((slot) => {
      const label = t(`FAF.Fate.Severity.${slot.severity}`);
      return {
        ...slot,
        label,
        value: SEVERITY_SHIFTS[slot.severity],
        nameLabel: t("FAF.Fate.Card.consequenceName", { severity: label }),
        placeholder: t(`FAF.Fate.Unnamed.${slot.severity}`),
      };
    }),
  };
}
