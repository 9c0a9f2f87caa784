/** The boxes and slots that a hit can go into, with the cheapest way ticked. */
import { t } from "../../../core/i18n.ts";
import type { FormValues } from "../../../ui/windows/controls.ts";
import type { Maybe } from "../../../ui/windows/parts.ts";
import { capacityOf, participantOf } from "../../data/circumstances.ts";
import { hitOf, type RollCard } from "../../data/roll-card.ts";
import {
  absorptionObstacle,
  cheapestAbsorption,
  shiftsAbsorbed,
  type Capacity,
} from "../../rules/absorption.ts";
import { SEVERITY_SHIFTS, type Severity } from "../../rules/terms.ts";

type Tick = { field: string; checked: boolean };

interface Ticks {
  boxes: (Tick & Capacity["boxes"][number])[];
  slots: (Tick & { severity: Severity; nameField: string })[];
}

/** The fields are named after the damage, so that ticks made for one amount are forgotten when it changes. */
export function ticksOf(capacity: Capacity, shifts: number, values: FormValues): Ticks {
  const cheapest = cheapestAbsorption(capacity, shifts) ?? { boxes: [], slots: [] };
  const tick = (name: string, proposed: boolean): Tick => {
    const field = `${name}-for-${shifts}`;
    return { field, checked: Boolean(values[field] ?? proposed) };
  };
  return {
    boxes: capacity.boxes.map((box) => ({
      ...box,
      ...tick(`box${box.number}`, cheapest.boxes.includes(box.number)),
    })),
    slots: capacity.slots.map((severity, index) => {
      const nth = index - capacity.slots.indexOf(severity);
      const proposed = nth < cheapest.slots.filter((slot) => slot === severity).length;
      return { severity, nameField: `${severity}${nth}-name`, ...tick(`${severity}${nth}`, proposed) };
    }),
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
  const { name } = victim;
  const capacity = capacityOf(victim);
  if (!cheapestAbsorption(capacity, shifts))
    return { shifts, takenOut: t("FAF.Fate.Absorb.tooMuch", { name }) };

  const { boxes, slots } = ticksOf(capacity, shifts, draft);
  const chosen = {
    boxes: boxes.filter(({ checked }) => checked).map(({ number }) => number),
    slots: slots.filter(({ checked }) => checked).map(({ severity }) => severity),
  };
  const obstacle = absorptionObstacle(capacity, shifts, chosen);
  return {
    shifts,
    heading: t("FAF.Fate.Absorb.heading", { name }),
    tally: t("FAF.Fate.Absorb.tally", { absorbed: shiftsAbsorbed(capacity, chosen), shifts }),
    problem: obstacle && t(`FAF.Fate.Refused.${obstacle}`, { name, shifts }),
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
