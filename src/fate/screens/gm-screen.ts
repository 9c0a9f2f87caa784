import { recentHistory } from "../../commands/history.ts";
import { showCard, waitingRows } from "../../foundry/cards/waiting.ts";
import { requireActor } from "../../foundry/documents.ts";
import { openSheet } from "../../foundry/sheets/open-sheet.ts";
import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { subjectOf } from "../../foundry/windows/by-hand.ts";
import type { Control } from "../../foundry/windows/controls.ts";
import { LiveWindow, type Actions } from "../../foundry/windows/live-window.ts";
import { ensureScene, openScene } from "../commands/stage.ts";
import { askNpc } from "../dialogs/cast.ts";
import { writeAspect } from "../dialogs/new-aspect.ts";
import { askAward, askGrant, askRollCall } from "../dialogs/to-characters.ts";
import { fateSettings } from "../settings.ts";
import { sharedActions } from "../sheets/shared-actions.ts";
import { aspectViews, consequenceViews, stressView } from "../sheets/views.ts";
import { absentFrom, castOf, currentScene, type Participant } from "../stage/cast.ts";
import { scenes } from "../stage/roster.ts";

const RECENT_ENTRIES = 15;

export class FateScreen extends LiveWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "faf-fate-screen",
    classes: ["faf-fate", "faf-fate-screen"],
    window: { icon: "fa-solid fa-chess-rook" },
    position: { width: 1000, height: 720 },
  };

  static override PARTS = { main: { template: templatePath("fate/screens/gm-screen") } };

  protected override readonly watched = ["Actor", "Item", "Token", "Setting", "ChatMessage"] as const;

  override get title(): string {
    return t("FAF.Fate.Screen.title");
  }

  protected override _canRender(): false | undefined {
    return game.user.isGM ? undefined : false;
  }

  protected override context(): object {
    const scene = currentScene();
    const members = [
      ...castOf().map(({ actor, side }) => memberView(actor, t(`FAF.Fate.Side.${side}`))),
      ...absentFrom().map((actor) => memberView(actor, t("FAF.Fate.Cast.absent"))),
    ];
    return {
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

  protected override actions(): Actions {
    return {
      ...super.actions(),
      ...sharedActions(null),
      open: (target) => openSheet(subjectOf(target, null)),
      showCard: ({ dataset }) => showCard(dataset.key ?? ""),
      startScene: ensureScene,
      switchScene: () => this.#switchScene(),
      writeAspect: async () => writeAspect(await ensureScene(), "situation"),
      addNpc: async () => askNpc(await ensureScene()),
      callForRoll: askRollCall,
      award: askAward,
      grant: () => askGrant(),
    };
  }

  #switchScene(): Promise<unknown> {
    const chosen = this.element.querySelector<Control>("[name=nextScene]")?.value;
    return openScene.send({ scene: requireActor(chosen, "fateScene").uuid });
  }
}

function memberView(actor: Participant, place: string): { actor: Participant } & Record<string, unknown> {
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
