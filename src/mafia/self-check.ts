/** Mafia's rolls, for the self-check. */
import { itemsOf } from "../core/documents.ts";
import { t } from "../core/i18n.ts";
import { byTerm } from "../lib/objects.ts";
import type { SampleRoll } from "../self-check/roll-checks.ts";
import { attack, lieLow, roll } from "./api.ts";
import { effect, move } from "./rules/move.ts";
import { BANDS } from "./rules/terms.ts";

/** Whatever the GM has targeted or chosen under the chat log must not count. */
const PLAIN = { visibility: "public", target: null, safe: false } as const;

export function sampleRolls(): SampleRoll[] {
  const name = t("FAF.SelfCheck.title");
  // The move uses up one carried modifier and leaves another, so a keyed record is both removed and added.
  const outcomes = byTerm(BANDS, () => ({ effects: [effect("modifier", 1), effect("heat", 1)] }));
  const roller = {
    type: "mafiaCharacter",
    system: { heat: { value: 1 }, modifiers: { carried: { amount: 1, scope: "any", source: name } } },
    items: [
      { name, type: "move", system: move({}, outcomes) },
      { name, type: "weapon" },
    ],
  };
  const sample = (id: string, play: SampleRoll["play"], rest: Partial<SampleRoll> = {}): SampleRoll => ({
    id,
    label: t(`FAF.SelfCheck.MafiaRoll.${id}`),
    roller,
    play,
    rolls: 1,
    changes: true,
    ...rest,
  });

  return [
    sample("stat", (actor) => roll(actor, { ...PLAIN, stat: "wits", illegal: true })),
    sample("move", (actor) => roll(actor, { ...PLAIN, move: itemsOf(actor, "move")[0] })),
    sample(
      "fight",
      (actor, target) => attack(actor, { ...PLAIN, target, weapon: itemsOf(actor, "weapon")[0] }),
      {
        opponent: { type: "mafiaNpc" },
      },
    ),
    sample("lieLow", (roller) => lieLow(roller), { rolls: 0, changes: false }),
  ];
}
