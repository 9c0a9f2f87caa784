import { requireActor } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { recentHistory, type HistoryRow } from "../../../requests/history.ts";
import { showCard } from "../../../ui/cards/card-window.ts";
import { waitingRows, type WaitingRow } from "../../../ui/cards/waiting.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import type { Control } from "../../../ui/windows/controls.ts";
import { subjectOf } from "../../../ui/windows/meters.ts";
import type { Maybe, Option } from "../../../ui/windows/parts.ts";
import {
  guarded,
  LiveWindow,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "../../../ui/windows/window.ts";
import { ensureScene } from "../../api.ts";
import { absentFrom, castOf, currentScene, type FateScene, type Participant } from "../../data/cast.ts";
import { scenes } from "../../data/roster.ts";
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

interface ScreenContext extends WindowContext {
  scene: FateScene | null;
  otherScenes: Option[];
  aspects: AspectView[];
  members: MemberView[];
  waiting: WaitingRow[];
  recent: HistoryRow[];
}

export class FateScreen extends LiveWindow {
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
      showCard(_event, { dataset }) {
        return showCard(dataset.key ?? "");
      },
      startScene: ensureScene,
      switchScene() {
        return this.#switchScene();
      },
      async writeAspect() {
        return writeAspect(await ensureScene(), "situation");
      },
      async addNpc() {
        return askNpc(await ensureScene());
      },
      callForRoll: askRollCall,
      award: askAward,
      grant() {
        return askGrant();
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("fate/screens/gm-screen") } };

  protected override readonly watched = ["Actor", "Item", "Token", "Setting", "ChatMessage"] as const;

  override get title(): string {
    return t("FAF.Fate.Screen.title");
  }

  protected override _canRender(): false | undefined {
    return game.user.isGM ? undefined : false;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ScreenContext> {
    const scene = currentScene();
    const members = [
      ...castOf().map(({ actor, side }) => memberView(actor, t(`FAF.Fate.Side.${side}`))),
      ...absentFrom().map((actor) => memberView(actor, t("FAF.Fate.Cast.absent"))),
    ];
    return {
      ...(await super._prepareContext(options)),
      scene,
      otherScenes: scenes()
        .filter((each) => each !== scene)
        .map(({ uuid, name }) => ({ value: uuid, label: name })),
      aspects: scene ? aspectViews(scene) : [],
      members,
      waiting: waitingRows().filter((row) => row.game === "fate"),
      recent: recentHistory(
        [...members.map(({ actor }) => actor), ...(scene ? [scene] : [])],
        RECENT_ENTRIES,
      ),
    };
  }

  #switchScene(): Promise<unknown> {
    const chosen = this.element.querySelector<Control>("[name=nextScene]")?.value;
    return openScene.send({ scene: requireActor(chosen, "fateScene").uuid });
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
