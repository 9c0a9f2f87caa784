import { recentHistory } from "../../commands/history.ts";
import { showCard, waitingRows } from "../../foundry/cards/waiting.ts";
import { requireActor } from "../../foundry/documents.ts";
import { templatePath } from "../../foundry/system.ts";
import { listOf, t } from "../../foundry/text.ts";
import { LiveWindow, type Actions } from "../../foundry/windows/live-window.ts";
import { askRespect } from "../dialogs/respect.ts";
import { askCall, askJob } from "../dialogs/roster.ts";
import { chooseAdvance, hasAdvance } from "../family/advances.ts";
import { trusteesOf } from "../family/funds.ts";
import { PARTY_TYPES, visibleActors, type Crew } from "../family/parties.ts";
import { playbookOf } from "../family/playbooks.ts";
import type { Character } from "../people.ts";
import { isOutOfGame } from "../rules/readiness.ts";
import type { RespectStep } from "../rules/respect.ts";
import { wealthLevel } from "../rules/wealth.ts";
import { conditionOf } from "../rules/wounds.ts";
import { settings } from "../settings.ts";
import { respectView } from "../sheets/respect-view.ts";
import { dealingActions } from "../sheets/ties.ts";
import { debtMap } from "./debt-map.ts";

const RECENT_ENTRIES = 12;

/** The whole family at a glance, for the GM. */
export class MafiaScreen extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["faf-mafia"],
    window: { title: "FAF.Mafia.Screen.title" },
    position: { width: 960, height: 760 },
  };

  static override PARTS = { main: { template: templatePath("mafia/screens/gm") } };

  protected override readonly watched = ["Actor", "Item", "Setting", "ChatMessage"] as const;

  protected override context(): object {
    const characters = visibleActors("mafiaCharacter");
    const isOut = ({ system }: Character): number => Number(isOutOfGame(system.status));
    return {
      safePlace: settings.safePlace.get(),
      people: characters.toSorted((first, second) => isOut(first) - isOut(second)).map(personView),
      funds: visibleActors("mafiaCrew").map(fundView),
      debtors: debtMap(characters),
      waiting: waitingRows().filter((row) => row.game === "mafia"),
      recent: recentHistory(visibleActors(...PARTY_TYPES), RECENT_ENTRIES),
    };
  }

  protected override actions(): Actions {
    const characterAt = (target: HTMLElement): Character =>
      requireActor(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid, "mafiaCharacter");
    return {
      ...super.actions(),
      ...dealingActions(),
      callForRoll: () => askCall(),
      rewardJob: () => askJob(),
      toggleSafePlace: () => settings.safePlace.set(!settings.safePlace.get()),
      changeRespect: (target) => askRespect(characterAt(target), target.dataset.key as RespectStep),
      chooseAdvance: (target) => chooseAdvance(characterAt(target)),
      showCard: ({ dataset }) => showCard(dataset.key ?? ""),
    };
  }
}

function personView(actor: Character): object {
  const { status, bucks, wounds, heat } = actor.system;
  return {
    actor,
    playbook: playbookOf(actor)?.name,
    heatNote: heat.value < heat.max && t("FAF.Mafia.Sheet.untilArrest", { count: heat.max - heat.value }),
    condition: t(`FAF.Mafia.Condition.${conditionOf(wounds)}`),
    wealth: t(`FAF.Mafia.Wealth.${wealthLevel(bucks)}`),
    status: status !== "active" && t(`FAF.Mafia.Status.${status}`),
    respect: respectView(actor),
    advance: hasAdvance(actor),
  };
}

function fundView(crew: Crew): object {
  const names = trusteesOf(crew).map(({ name }) => name);
  const access =
    names.length > 0 ? t("FAF.Mafia.Screen.openTo", { names: listOf(names) }) : t("FAF.Mafia.Screen.closed");
  return { crew, access };
}
