import { requireActor } from "../../../core/documents.ts";
import { listOf, t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { recentHistory, type HistoryRow } from "../../../requests/history.ts";
import { showCard } from "../../../ui/cards/card-window.ts";
import { waitingRows, type WaitingRow } from "../../../ui/cards/waiting.ts";
import type { Maybe } from "../../../ui/windows/parts.ts";
import {
  guarded,
  LiveWindow,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "../../../ui/windows/window.ts";
import { hasAdvance } from "../../data/character.ts";
import { trusteesOf } from "../../data/funds.ts";
import { PARTY_TYPES, visibleActors, type Character, type Crew } from "../../data/people.ts";
import { playbookOf } from "../../data/playbook.ts";
import { settings } from "../../data/settings.ts";
import { wealthLevel } from "../../rules/money.ts";
import { isOutOfGame, type RespectStep } from "../../rules/standing.ts";
import { conditionOf } from "../../rules/wounds.ts";
import { debtMap, type DebtorView } from "../debts.ts";
import { askAdvance } from "../dialogs/advance.ts";
import { askRespect } from "../dialogs/prompts.ts";
import { askCall, askJob } from "../dialogs/roster.ts";
import { dealingActions, respectView, type RespectView } from "../ties.ts";

const RECENT_ENTRIES = 12;

interface ScreenContext extends WindowContext {
  safePlace: boolean;
  people: PersonView[];
  funds: FundView[];
  debtors: DebtorView[];
  waiting: WaitingRow[];
  recent: HistoryRow[];
}

/** The whole family at a glance, for the GM. */
export class MafiaScreen extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["faf-mafia"],
    window: { title: "FAF.Mafia.Screen.title" },
    position: { width: 960, height: 760 },
    actions: guarded<MafiaScreen>({
      ...dealingActions,
      callForRoll() {
        return askCall();
      },
      rewardJob() {
        return askJob();
      },
      toggleSafePlace() {
        return settings.safePlace.set(!settings.safePlace.get());
      },
      changeRespect(_event, target) {
        return askRespect(characterOfRow(target), target.dataset.key as RespectStep);
      },
      chooseAdvance(_event, target) {
        return askAdvance(characterOfRow(target));
      },
      showCard(_event, { dataset }) {
        return showCard(dataset.key ?? "");
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("mafia/screens/gm") } };

  protected override readonly watched = ["Actor", "Item", "Setting", "ChatMessage"] as const;

  protected override async _prepareContext(options: RenderOptions): Promise<ScreenContext> {
    const characters = visibleActors("mafiaCharacter");
    const isOut = ({ system }: Character): number => Number(isOutOfGame(system.status));
    return {
      ...(await super._prepareContext(options)),
      safePlace: settings.safePlace.get(),
      people: characters.toSorted((first, second) => isOut(first) - isOut(second)).map(personView),
      funds: visibleActors("mafiaCrew").map(fundView),
      debtors: debtMap(characters),
      waiting: waitingRows().filter((row) => row.game === "mafia"),
      recent: recentHistory(visibleActors(...PARTY_TYPES), RECENT_ENTRIES),
    };
  }
}

type FundView = { crew: Crew; access: string };

interface PersonView {
  actor: Character;
  playbook: Maybe<string>;
  heatNote: Maybe<string>;
  condition: string;
  wealth: string;
  status: Maybe<string>;
  respect: RespectView;
  advance: boolean;
}

function personView(actor: Character): PersonView {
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

function fundView(crew: Crew): FundView {
  const names = trusteesOf(crew).map(({ name }) => name);
  const access =
    names.length > 0 ? t("FAF.Mafia.Screen.openTo", { names: listOf(names) }) : t("FAF.Mafia.Screen.closed");
  return { crew, access };
}

function characterOfRow(target: HTMLElement): Character {
  return requireActor(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid, "mafiaCharacter");
}
