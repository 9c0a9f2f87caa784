import { requireActor } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath, type GameId } from "../../../core/system.ts";
import { recentHistory, type HistoryRow } from "../../../requests/history.ts";
import { GMScreen, type GMScreenContext } from "../../../table/apps/screen.ts";
import type { Episode } from "../../../table/data/episodes.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import type { Control } from "../../../ui/windows/controls.ts";
import { subjectOf } from "../../../ui/windows/meters.ts";
import { documentOptions, type Maybe, type Option } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { ensureScene } from "../../api.ts";
import {
  absentFrom,
  castOf,
  preparedScenes,
  stageAt,
  type FateScene,
  type Participant,
} from "../../data/cast.ts";
import { fateSettings } from "../../data/settings.ts";
import { openScene } from "../../requests/scenes.ts";
import {
  aspectViews,
  consequenceViews,
  sharedActions,
  stressView,
  type AspectView,
  type StressView,
} from "../aspects.ts";
import { askNpc } from "../dialogs/cast.ts";
import { writeAspect } from "../dialogs/new-aspect.ts";
import { askAward, askGrant, askRollCall } from "../dialogs/to-characters.ts";

const RECENT_ENTRIES = 15;

interface ScreenContext extends GMScreenContext {
  scene: FateScene | null;
  otherScenes: Option[];
  aspects: AspectView[];
  members: MemberView[];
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
      open(_event, target) {
        return openSheet(subjectOf(target, null));
      },
      startScene() {
        return ensureScene(this.episode);
      },
      switchScene() {
        return this.#switchScene();
      },
      async writeAspect() {
        return writeAspect(await ensureScene(this.episode), "situation");
      },
      async addNpc() {
        return askNpc(await ensureScene(this.episode));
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
    const members = [
      ...castOf(stage).map(({ actor, side }) => memberView(actor, t(`FAF.Fate.Side.${side}`))),
      ...absentFrom(stage).map((actor) => memberView(actor, t("FAF.Fate.Cast.absent"))),
    ];
    return {
      ...(await super._prepareContext(options)),
      scene,
      otherScenes: documentOptions(preparedScenes()),
      aspects: scene ? aspectViews(scene) : [],
      members,
      recent: recentHistory(
        [...members.map(({ actor }) => actor), ...(scene ? [scene] : [])],
        RECENT_ENTRIES,
      ),
    };
  }

  #switchScene(): Promise<unknown> {
    const chosen = this.element.querySelector<Control>("[name=nextScene]")?.value;
    return openScene.send({ scene: requireActor(chosen, "fateScene").uuid, episode: this.episode?.uuid });
  }
}

interface MemberView {
  actor: Participant;
  place: string;
  out: Maybe<string>;
  purse: Maybe<{ points: number; note: string; unspent: boolean }>;
  stress: StressView;
  aspects: AspectView[];
}

function memberView(actor: Participant, place: string): MemberView {
  const { status } = actor.system;
  return {
    actor,
    place,
    out: status !== "active" && t(`FAF.Fate.Status.${status}`),
    purse: actor.type === "fateCharacter" && {
      points: actor.system.fatePoints,
      note: t(fateSettings.wallet.get() ? "FAF.Fate.Screen.purse" : "FAF.Fate.Screen.purseNoWallet", {
        refresh: actor.system.refresh,
        wallet: actor.system.wallet,
      }),
      unspent: actor.system.advancements.some(({ spent }) => !spent),
    },
    stress: stressView(actor),
    aspects: [...aspectViews(actor), ...consequenceViews(actor)],
  };
}
