import { requireActor } from "../../../core/documents.ts";
import { templatePath } from "../../../core/system.ts";
import { chooseTable } from "../../../table/apps/cast-picker.ts";
import { episodeOf } from "../../../table/data/episodes.ts";
import { BaseActorSheet, HISTORY_TAB, type ActorSheetContext } from "../../../ui/sheets/actor-sheet.ts";
import { wrongDrop } from "../../../ui/sheets/drag-drop.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import type { Control } from "../../../ui/windows/controls.ts";
import { optionsOf, type Option } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import {
  absentFrom,
  castOf,
  isPlayed,
  stageOf,
  type CastMember,
  type FateScene,
  type Participant,
} from "../../data/cast.ts";
import { addNpc, bringIn, openScene, setSide } from "../../requests/scenes.ts";
import { SIDES, type Side } from "../../rules/terms.ts";
import { aspectViews, sharedActions, type AspectView } from "../aspects.ts";
import { askNpc, takeOut } from "../dialogs/cast.ts";
import { writeAspect } from "../dialogs/new-aspect.ts";
import { FateScreen } from "../screens/gm-screen.ts";

interface SceneContext extends ActorSheetContext {
  directs: boolean;
  played: boolean;
  aspects: AspectView[];
  cast: CastMember[];
  absent: readonly Participant[];
  sides: Option[];
}

export class FateSceneSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["faf-fate"],
    position: { width: 780, height: 700 },
    actions: guarded<FateSceneSheet>({
      ...sharedActions,
      async showScreen() {
        return (await FateScreen.open()).show(episodeOf(this.actor));
      },
      async makeCurrent() {
        const table = await chooseTable("fate");
        return table && openScene.send({ scene: this.actor.uuid, episode: table.episode?.uuid });
      },
      writeAspect() {
        return writeAspect(this.actor, "situation");
      },
      addNpc() {
        return askNpc(this.actor);
      },
      takeOut(_event, { dataset }) {
        return takeOut(this.actor, dataset.key);
      },
      bringIn(_event, { dataset }) {
        return bringIn.send({ scene: this.actor.uuid, actor: dataset.key ?? "" });
      },
      openActor(_event, { dataset }) {
        return openSheet(requireActor(dataset.key));
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("fate/sheets/scene") } };

  static override TABS = {
    primary: {
      initial: "play",
      tabs: [
        { id: "play", label: "FAF.Fate.Scene.page", icon: "fa-masks-theater" },
        { id: "notes", label: "FAF.Fate.Participant.FIELDS.notes.label", icon: "fa-feather" },
        HISTORY_TAB,
      ],
    },
  };

  declare readonly actor: FateScene;

  protected override readonly acceptedItems = ["aspect"];
  protected override readonly watched = ["Actor", "Token"] as const;

  /** History can name hidden aspects. */
  protected override get showsHistory(): boolean {
    return game.user.isGM;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SceneContext> {
    const scene = this.actor;
    const directs = game.user.isGM && !scene.pack;
    return {
      ...(await super._prepareContext(options)),
      directs,
      played: isPlayed(scene),
      aspects: aspectViews(scene).map((aspect) => ({ ...aspect, kicker: "" })),
      cast: directs ? castOf(stageOf(scene)) : [],
      absent: directs ? absentFrom(stageOf(scene)) : [],
      sides: optionsOf(SIDES, (side) => `FAF.Fate.Side.${side}`),
    };
  }

  protected override saveField(name: string, value: unknown, control: Control): unknown {
    const actor = control.dataset.member;
    if (!actor) return super.saveField(name, value, control);
    return setSide.send({ scene: this.actor.uuid, actor, side: value as Side });
  }

  protected override onDropActor(actor: Actor): unknown {
    const scene = this.actor.uuid;
    if (actor.type === "fateCharacter") return bringIn.send({ scene, actor: actor.uuid });
    if (actor.type !== "fateNpc") throw wrongDrop(actor, this.actor);
    return addNpc.send({ scene, npc: actor.uuid, side: "opponents" });
  }

  /** Whatever an aspect was before, on a scene it describes the situation. */
  protected override addItem(data: object): Promise<Item | undefined> {
    return super.addItem(foundry.utils.mergeObject(data, { system: { kind: "situation" } }));
  }
}
