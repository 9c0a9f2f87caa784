import { nameOf, requireActor } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath, type GameId } from "../../../core/system.ts";
import type { HistoryRow } from "../../../requests/history.ts";
import { clockActions, clockViews, type ClockView } from "../../../table/apps/clocks.ts";
import { GMScreen, type GMScreenContext } from "../../../table/apps/screen.ts";
import { clocksAt } from "../../../table/data/clock.ts";
import type { Episode } from "../../../table/data/episodes.ts";
import { gathered } from "../../../ui/cards/waiting.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import type { Control } from "../../../ui/windows/controls.ts";
import { subjectOf } from "../../../ui/windows/meters.ts";
import { documentOptions, type Option } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { ensureScene } from "../../api-scenes.ts";
import {
  absentFrom,
  charactersIn,
  findParticipant,
  npcsIn,
  peopleIn,
  preparedScenes,
  requireParticipant,
  stageAt,
  type FateScene,
  type Participant,
} from "../../data/cast.ts";
import type { Method } from "../../rules/terms.ts";
import { aspectViews, backdropViews, sharedActions, type AspectView, type BackdropView } from "../aspects.ts";
import { askNpc } from "../dialogs/cast.ts";
import { askContest } from "../dialogs/contest.ts";
import { goToScene } from "../dialogs/ending.ts";
import { writeAspect } from "../dialogs/new-aspect.ts";
import { askAward, askGrant, askRollCall } from "../dialogs/to-characters.ts";
import { characterView, npcView, rollNpc, useNpcStunt, type CharacterView, type NpcView } from "./members.ts";

interface ScreenContext extends GMScreenContext {
  scene: FateScene | null;
  otherScenes: Option[];
  aspects: AspectView[];
  backdrops: BackdropView[];
  clocks: ClockView[];
  members: CharacterView[];
  npcs: NpcView[];
  targets: Option[];
  recent: HistoryRow[];
}

export class FateScreen extends GMScreen {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "faf-fate-screen",
    classes: ["faf-fate", "faf-fate-screen"],
    window: { icon: "fa-solid fa-chess-rook" },
    position: { width: 1000, height: 720 },
    actions: guarded<FateScreen>({
      ...sharedActions,
      ...clockActions,
      open(_event, target) {
        return openSheet(subjectOf(target, null));
      },
      startScene() {
        return ensureScene(this.episode);
      },
      switchScene() {
        return goToScene(requireActor(this.#chosen("nextScene"), "fateScene"), this.episode);
      },
      async writeAspect() {
        return writeAspect(await ensureScene(this.episode), "situation");
      },
      async addNpc() {
        return askNpc(await ensureScene(this.episode));
      },
      rollNpc({ shiftKey }, target) {
        return rollNpc(npcAt(target), target.dataset.key as Method, this.#target(), shiftKey);
      },
      useStunt({ shiftKey }, target) {
        return useNpcStunt(npcAt(target), target.dataset.key, this.#target(), shiftKey);
      },
      contest() {
        return askContest(this.episode);
      },
      callForRoll() {
        return askRollCall(this.episode);
      },
      award() {
        return askAward(this.episode);
      },
      grant() {
        return askGrant(this.episode);
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("fate/screens/gm-screen") } };

  protected override readonly watched = ["Actor", "Item", "Token", "Setting", "ChatMessage"] as const;

  override get title(): string {
    return t("FAF.Fate.Screen.title");
  }

  get game(): GameId {
    return "fate";
  }

  override get subject(): Episode | null {
    return this.episode;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ScreenContext> {
    const stage = stageAt(this.episode);
    const { scene } = stage;
    const characters = [...charactersIn(stage), ...absentFrom(stage)];
    const npcs = npcsIn(stage);
    const standing = peopleIn(stage).filter(({ system }) => system.status === "active");
    const shared = await super._prepareContext(options);
    return {
      ...shared,
      // A challenge asks everyone for each open task, which would push the clocks out of sight.
      waiting: gathered(shared.waiting),
      scene,
      otherScenes: documentOptions(preparedScenes()),
      aspects: scene ? aspectViews(scene) : [],
      backdrops: backdropViews(this.episode).map((backdrop) => ({ ...backdrop, opens: true })),
      clocks: clockViews(clocksAt("fate", this.episode)),
      members: characters.map(characterView),
      npcs: npcs.map(npcView),
      targets: standing.map((actor) => ({ value: actor.uuid, label: nameOf(actor) })),
      recent: this.recentChanges([...characters, ...npcs]),
    };
  }

  #chosen(name: string): string {
    return this.element.querySelector<Control>(`[name=${name}]`)?.value ?? "";
  }

  #target(): Participant | null {
    return findParticipant({ uuid: this.#chosen("target") });
  }
}

function npcAt(button: HTMLElement): Participant {
  return requireParticipant(subjectOf(button, null).uuid);
}
