import { isActor, itemsOf } from "../../foundry/documents.ts";
import { signed, t } from "../../foundry/text.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { effectLine, exposedLine } from "../cards/lot-lines.ts";
import { EXPOSED } from "../rules/modifiers.ts";
import type { Person } from "../people.ts";
import { isOutOfGame } from "../rules/readiness.ts";
import { MOST_WOUNDS, STAT_RANGE, STATS, STATUSES, type Stat } from "../rules/terms.ts";
import { wealthLevel } from "../rules/wealth.ts";
import { conditionOf, treatmentObstacle, TREATMENTS } from "../rules/wounds.ts";
import { moveChips } from "./move-summary.ts";

const STAT_ICONS: Record<Stat, string> = {
  might: "fa-hand-fist",
  finesse: "fa-person-running",
  charisma: "fa-martini-glass",
  wits: "fa-chess-knight",
  bureaucracy: "fa-scale-balanced",
};
const TREATMENT_ICONS = { firstAid: "fa-kit-medical", rest: "fa-bed", medic: "fa-user-doctor" } as const;

export function personContext(actor: Person): object {
  const { system } = actor;
  return {
    stats: STATS.map((stat) => statTile(actor, stat)),
    wounds: woundsContext(actor),
    wealth: t(`FAF.Mafia.Wealth.${wealthLevel(system.bucks)}`),
    carried: carriedModifiers(actor),
    stamp: system.status === "active" ? null : t(`FAF.Mafia.Status.${system.status}`),
    outOfGame: isOutOfGame(system.status),
    statuses: optionsOf(STATUSES, (status) => `FAF.Mafia.Status.${status}`),
    fists: t("FAF.Mafia.Fight.fistsDetail", { might: signed(system.stats.might) }),
    weapons: itemsOf(actor, "weapon").map((item) => ({
      item,
      detail: t("FAF.Mafia.Fight.weaponDetail", {
        rating: signed(item.system.rating),
        power: item.system.power,
      }),
    })),
    moves: itemsOf(actor, "move").map((item) => ({
      item,
      detail: item.system.trigger,
      useIcon: item.system.roll === "none" ? "fa-comment" : "fa-dice",
      kicker: moveChips(item.system)
        .map(({ text }) => text)
        .join(" · "),
    })),
  };
}

function statTile(actor: Person, stat: Stat): object {
  const traumas = isActor(actor, "mafiaCharacter") ? actor.system.traumas[stat] : 0;
  return {
    ...STAT_RANGE,
    key: stat,
    name: `system.stats.${stat}`,
    label: t(`FAF.Mafia.Stat.${stat}`),
    hint: t(`FAF.Mafia.StatHint.${stat}`),
    icon: STAT_ICONS[stat],
    value: actor.system.stats[stat],
    note: traumas > 0 ? t("FAF.Mafia.Trauma.count", { count: traumas }) : "",
    traumas: traumas > 0 && {
      name: `system.traumas.${stat}`,
      label: t(`FAF.Mafia.Character.FIELDS.traumas.${stat}.label`),
      value: traumas,
    },
  };
}

function woundsContext({ system: { wounds, status } }: Person): object {
  const condition = conditionOf(wounds);
  const dying = condition === "dying";
  return {
    most: MOST_WOUNDS,
    condition: t(`FAF.Mafia.Condition.${condition}`),
    meaning: condition === "unhurt" || status === "dead" ? null : t(`FAF.Mafia.ConditionMeans.${condition}`),
    dying,
    tone: condition === "light" ? "mixed" : "bad",
    treatments: TREATMENTS.filter((treatment) => !treatmentObstacle(wounds, treatment)).map((key) => ({
      key,
      icon: TREATMENT_ICONS[key],
      label: t(`FAF.Mafia.Treatment.${dying ? "rescue" : key}`),
    })),
  };
}

function carriedModifiers({ system: { exposed, modifiers } }: Person): object[] {
  const left = Object.entries(modifiers).map(([id, { amount, scope, source }]) => ({
    ...effectLine({ kind: "modifier", amount, scope }),
    id,
    cause: source,
  }));
  return exposed ? [{ ...exposedLine(), id: EXPOSED }, ...left] : left;
}
