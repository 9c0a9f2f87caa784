import { findItem, requireActor, requireItem } from "../../../core/documents.ts";
import { listOf, t } from "../../../core/i18n.ts";
import { templatePath, type GameId } from "../../../core/system.ts";
import type { HistoryRow } from "../../../requests/history.ts";
import { clockActions, clockViews, type ClockView } from "../../../table/apps/clocks.ts";
import { GMScreen, type GMScreenContext } from "../../../table/apps/screen.ts";
import { clocksAt } from "../../../table/data/clock.ts";
import { charactersAt, episodeOf } from "../../../table/data/episodes.ts";
import type { Maybe } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { hasAdvance } from "../../data/character.ts";
import { trusteesOf } from "../../data/funds.ts";
import { findPerson, visibleActors, type Character, type Crew, type Npc } from "../../data/people.ts";
import { playbookOf } from "../../data/playbook.ts";
import { isSafe, jobAt, presentAt, type Job } from "../../data/tables.ts";
import { toggleSafePlace } from "../../requests/tables.ts";
import { wealthLevel } from "../../rules/money.ts";
import { isOutOfGame, type RespectStep } from "../../rules/standing.ts";
import type { Stat } from "../../rules/terms.ts";
import { conditionOf } from "../../rules/wounds.ts";
import { debtMap, type DebtorView } from "../debts.ts";
import { askAdvance } from "../dialogs/advance.ts";
import { promptPlay } from "../dialogs/move.ts";
import { askRespect } from "../dialogs/prompts.ts";
import { askCall, askJob } from "../dialogs/to-characters.ts";
import { askEnding, askWhoComes, changeJob, chooseJob, dismiss } from "../dialogs/table.ts";
import { dealingActions, respectView, type RespectView } from "../ties.ts";
import { opponentViews, type Aim, type OpponentView } from "./opposition.ts";
import { showPanel } from "./panel.ts";

interface ScreenContext extends GMScreenContext {
  job: Job | null;
  clocks: ClockView[];
  opposition: OpponentView[];
  safePlace: boolean;
  people: PersonView[];
  funds: FundView[];
  debtors: DebtorView[];
  recent: HistoryRow[];
}

/** One table at a glance, for the GM. */
export class MafiaScreen extends GMScreen {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["faf-mafia"],
    window: { title: "FAF.Mafia.Screen.title" },
    position: { width: 960, height: 760 },
    actions: guarded<MafiaScreen>({
      ...dealingActions,
      ...clockActions,
      callForRoll() {
        return askCall(this.episode);
      },
      rewardJob() {
        return askJob(this.episode);
      },
      toggleSafePlace() {
        return toggleSafePlace(this.episode);
      },
      changeRespect(_event, target) {
        return askRespect(characterOfRow(target), target.dataset.key as RespectStep);
      },
      chooseAdvance(_event, target) {
        return askAdvance(characterOfRow(target));
      },
      showPanel() {
        return showPanel(this.episode);
      },
      chooseJob() {
        return chooseJob(this.episode);
      },
      closeJob() {
        return changeJob(this.episode, null);
      },
      endEpisode() {
        return this.episode && askEnding(this.episode);
      },
      bringIn() {
        return askWhoComes(this.episode);
      },
      dismiss(_event, { dataset }) {
        return dismiss(this.episode, requireActor(dataset.key, "mafiaNpc"));
      },
      rollStat({ shiftKey: ask }, target) {
        return promptPlay(npcOfRow(target), "stat", { stat: target.dataset.key as Stat, ask });
      },
      rollMove({ shiftKey: ask }, target) {
        return promptPlay(npcOfRow(target), "move", { move: requireItem(target.dataset.key, "move"), ask });
      },
      async raiseWeapon(_event, target) {
        const isRaised = target.ariaPressed === "true";
        this.#aim = isRaised ? null : { npc: npcOfRow(target).uuid, weapon: target.dataset.key ?? "" };
        await this.render();
        this.element.querySelector(".faf-opponent__targets")?.scrollIntoView({ block: "nearest" });
      },
      async attack({ shiftKey: ask }, button) {
        const [npc, weapon] = [npcOfRow(button), findItem(this.#aim?.weapon, "weapon")];
        this.#aim = null;
        await this.render();
        await promptPlay(npc, "fight", { weapon, target: findPerson(button.dataset.key), ask });
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("mafia/screens/gm") } };

  protected override readonly watched = ["Actor", "Item", "Setting", "ChatMessage", "Token"] as const;

  #aim: Aim | null = null;

  get game(): GameId {
    return "mafia";
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ScreenContext> {
    const { episode } = this;
    const context = await super._prepareContext(options);
    const [characters, present, crews] = [
      charactersAt("mafia", episode),
      presentAt(episode),
      visibleActors("mafiaCrew"),
    ];
    const opposition = present.flatMap((npc) => opponentViews(npc, this.#aim));
    const npcs = [...present, ...opposition.map(({ actor }) => actor)];
    const others = episode ? [] : visibleActors("mafiaNpc").filter((npc) => !episodeOf(npc));
    const isOut = ({ system }: Character): number => Number(isOutOfGame(system.status));
    return {
      ...context,
      job: jobAt(episode),
      safePlace: isSafe(episode),
      clocks: clockViews(clocksAt("mafia", episode)),
      opposition,
      people: characters.toSorted((first, second) => isOut(first) - isOut(second)).map(personView),
      funds: crews.map(fundView),
      debtors: debtMap(characters),
      recent: this.recentChanges([...characters, ...npcs, ...others, ...crews]),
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

function npcOfRow(target: HTMLElement): Npc {
  return requireActor(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid, "mafiaNpc");
}
