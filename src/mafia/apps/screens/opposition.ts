/** The NPCs who are present, as rows of the GM's screen. */
import { itemsOf, nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { signed } from "../../../lib/numbers.ts";
import type { Button, Maybe } from "../../../ui/windows/parts.ts";
import { possibleTargets } from "../../data/acquaintances.ts";
import { tokenActorsOf, type Npc, type Person } from "../../data/people.ts";
import { isNameless } from "../../data/tables.ts";
import { STATS } from "../../rules/terms.ts";
import { conditionOf } from "../../rules/wounds.ts";
import { weaponDetail } from "../effects.ts";

/** The weapon that the GM has raised, while they choose whom it is aimed at. A blank one is fists. */
export interface Aim {
  npc: string;
  weapon: string;
}

export interface OpponentView {
  /** Their token, if that is where their wounds are. */
  actor: Person;
  name: string;
  condition: string;
  status: Maybe<string>;
  stats: Button[];
  weapons: Button[];
  moves: Button[];
  targets: Maybe<Button[]>;
  dismiss: Button;
}

export function opponentViews(npc: Npc, aim: Aim | null): OpponentView[] {
  return tokenActorsOf(npc, { withHidden: true }).map((actor) => opponentView(npc, actor, aim));
}

function opponentView(npc: Npc, actor: Person, aim: Aim | null): OpponentView {
  const { stats, wounds, status } = actor.system;
  const raised = aim?.npc === actor.uuid ? aim.weapon : null;
  const weapons = [
    ...itemsOf(actor, "weapon").map(({ uuid, name: label, system }) => ({
      key: uuid,
      label,
      hint: weaponDetail(system),
    })),
    {
      key: "",
      label: t("FAF.Mafia.Fight.fists"),
      hint: t("FAF.Mafia.Fight.fistsDetail", { might: signed(stats.might) }),
    },
  ];
  return {
    actor,
    name: nameOf(actor),
    condition: t(`FAF.Mafia.Condition.${conditionOf(wounds)}`),
    status: status !== "active" && t(`FAF.Mafia.Status.${status}`),
    stats: STATS.map((key) => ({ key, label: `${t(`FAF.Mafia.Stat.${key}`)} ${signed(stats[key])}` })),
    weapons: weapons.map((weapon) => ({ ...weapon, pressed: weapon.key === raised })),
    moves: itemsOf(actor, "move").map(({ uuid, name: label }) => ({ key: uuid, label })),
    targets: raised !== null && targetsOf(actor),
    dismiss: {
      key: npc.uuid,
      label: t(isNameless(npc) ? "FAF.Mafia.Present.delete" : "FAF.Mafia.Present.dismiss", {
        name: nameOf(npc),
      }),
    },
  };
}

/** Player characters only. Anyone else is chosen on the card. */
function targetsOf(npc: Person): Button[] {
  const cast = possibleTargets(npc).filter(({ type }) => type === "mafiaCharacter");
  return [
    ...cast.map((actor) => ({ key: actor.uuid, label: nameOf(actor), icon: "fa-crosshairs" })),
    { key: "", label: t("FAF.Mafia.Target.clear") },
  ];
}
