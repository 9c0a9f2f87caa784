import { requireActor, type ActorOf } from "../../foundry/documents.ts";
import { ActorPresenter, historyPage } from "../../foundry/sheets/actor-presenter.ts";
import { openSheet } from "../../foundry/sheets/open-sheet.ts";
import type { Actions, Page } from "../../foundry/sheets/actor-presenter.ts";
import { wrongDrop } from "../../foundry/sheets/drag-drop.ts";
import { t } from "../../foundry/text.ts";
import type { Control } from "../../foundry/windows/controls.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { send } from "../on-demand.ts";
import { SIDES, type Side } from "../rules/terms.ts";
import { openGmScreen } from "../screens/open.ts";
import { absentFrom, castOf } from "../stage/cast.ts";
import { sharedActions } from "./shared-actions.ts";
import { aspectViews } from "./views.ts";

export class ScenePresenter extends ActorPresenter<ActorOf<"fateScene">> {
  protected override readonly acceptedItems = ["aspect"];
  override readonly watched = ["Actor", "Token"] as const;

  override pages(): Page[] {
    return [
      { id: "play", label: t("FAF.Fate.Scene.page"), icon: "fa-masks-theater" },
      { id: "notes", label: t("FAF.Fate.Participant.FIELDS.notes.label"), icon: "fa-feather" },
      ...(game.user.isGM ? [historyPage()] : []),
    ];
  }

  protected override context(): object {
    const scene = this.actor;
    const directs = game.user.isGM && !scene.pack;
    return {
      directs,
      aspects: aspectViews(scene).map((aspect) => ({ ...aspect, kicker: "" })),
      cast: directs ? castOf(scene) : [],
      absent: directs ? absentFrom(scene) : [],
      sides: optionsOf(SIDES, (side) => `FAF.Fate.Side.${side}`),
    };
  }

  override actions(): Actions {
    const scene = this.actor;
    return {
      ...super.actions(),
      ...sharedActions(scene),
      showScreen: openGmScreen,
      makeCurrent: () => send.openScene({ scene: scene.uuid }),
      writeAspect: async () => (await import("../dialogs/new-aspect.ts")).writeAspect(scene, "situation"),
      addNpc: async () => (await import("../dialogs/cast.ts")).askNpc(scene),
      takeOut: async ({ dataset }) => (await import("../dialogs/cast.ts")).takeOut(scene, dataset.key),
      bringIn: ({ dataset }) => send.bringIn({ scene: scene.uuid, actor: dataset.key ?? "" }),
      openActor: ({ dataset }) => openSheet(requireActor(dataset.key)),
    };
  }

  override saveField(name: string, value: unknown, control: Control): unknown {
    const actor = control.dataset.member;
    if (!actor) return super.saveField(name, value, control);
    return send.setSide({ scene: this.actor.uuid, actor, side: value as Side });
  }

  protected override onDropActor(actor: Actor): unknown {
    const scene = this.actor.uuid;
    if (actor.type === "fateCharacter") return send.bringIn({ scene, actor: actor.uuid });
    if (actor.type !== "fateNpc") throw wrongDrop(actor, this.actor);
    return send.addNpc({ scene, npc: actor.uuid, side: "opponents" });
  }

  /** Whatever an aspect was before, on a scene it describes the situation. */
  protected override addItem(data: object): Promise<Item | undefined> {
    return super.addItem(foundry.utils.mergeObject(data, { system: { kind: "situation" } }));
  }
}
