/** Mafia's rolls, for the self-check. */
import { itemsOf } from "../foundry/documents.ts";
import type { RollTrial } from "../foundry/self-check/roll-checks.ts";
import { t } from "../foundry/text.ts";
import { attack, lieLow, roll } from "./dice/roll.ts";
import { effect, move } from "./rules/move.ts";
import { BANDS, tabulate } from "./rules/terms.ts";

/** Whatever the GM has targeted or chosen under the chat log must not count. */
const PLAIN = { visibility: "public", target: null, safe: false } as const;

export function rollTrials(): RollTrial[] {
  const name = t("FAF.SelfCheck.title");
  // The move uses up one carried modifier and leaves another, so a keyed record is both removed and added.
  const outcomes = tabulate(BANDS, () => ({ effects: [effect("modifier", 1), effect("heat", 1)] }));
  const roller = {
    type: "mafiaCharacter",
    system: { heat: { value: 1 }, modifiers: { carried: { amount: 1, scope: "any", source: name } } },
    items: [
      { name, type: "move", system: move({}, outcomes) },
      { name, type: "weapon" },
    ],
  };
  const trial = (id: string, play: RollTrial["play"], rest: Partial<RollTrial> = {}): RollTrial => ({
    id,
    label: t(`FAF.SelfCheck.MafiaRoll.${id}`),
    roller,
    play,
    rolls: 1,
    changes: true,
    ...rest,
  });

  return [
    trial("stat", (actor) => roll(actor, { ...PLAIN, stat: "wits", illegal: true })),
    trial("move", (actor) => roll(actor, { ...PLAIN, move: itemsOf(actor, "move")[0] })),
    trial(
      "fight",
      (actor, target) => attack(actor, { ...PLAIN, target, weapon: itemsOf(actor, "weapon")[0] }),
      {
        opponent: { type: "mafiaNpc" },
      },
    ),
    trial("lieLow", lieLow, { rolls: 0, changes: false }),
  ];
}
