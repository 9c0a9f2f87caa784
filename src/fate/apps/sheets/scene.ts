import { itemsOf, requireActor } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { valueAt } from "../../../lib/objects.ts";
import { chooseTable } from "../../../table/apps/cast-picker.ts";
import { clockActions, clockViews, type ClockView } from "../../../table/apps/clocks.ts";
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
import { bringIn, setSide } from "../../requests/scenes.ts";
import { SIDES, type Side } from "../../rules/terms.ts";
import { aspectViews, sharedActions, type AspectView } from "../aspects.ts";
import { castNpc } from "../compendium.ts";
import { writeAspect } from "../dialogs/new-aspect.ts";

interface SceneContext extends ActorSheetContext {
  directs: boolean;
  kicker: string;
  heading: string;
  played: boolean;
  aspects: AspectView[];
  clocks: ClockView[];
  cast: CastMember[];
  absent: readonly Participant[];
  sides: Option[];
}

export class FateSceneSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 780, height: 700 },
    actions: guarded<FateSceneSheet>({
      ...sharedActions,
      ...clockActions,
      async showScreen() {
        const { FateScreen } = await import("../screens/gm-screen.ts");
        return (await FateScreen.open()).show(episodeOf(this.actor));
      },
      async makeCurrent() {
        const table = await chooseTable("fate");
        return table && (await import("../dialogs/ending.ts")).goToScene(this.actor, table.episode);
      },
      writeAspect() {
        return writeAspect(this.actor, "situation");
      },
      async addNpc() {
        return (await import("../dialogs/cast.ts")).askNpc(this.actor);
      },
      async takeOut(_event, { dataset }) {
        return (await import("../dialogs/cast.ts")).takeOut(this.actor, dataset.key);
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

  protected override readonly acceptedItems = ["aspect", "clock"];
  protected override readonly watched = ["Actor", "Token"] as const;

  /** History can name hidden aspects. */
  protected override get showsHistory(): boolean {
    return game.user.isGM;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SceneContext> {
    const scene = this.actor;
    const { span } = scene.system;
    const directs = game.user.isGM && !scene.pack && span === "scene";
    const state = isPlayed(scene) ? "FAF.Fate.Scene.current" : "FAF.Fate.Scene.prepared";
    return {
      ...(await super._prepareContext(options)),
      directs,
      kicker: t(span === "scene" ? state : `FAF.Fate.Span.Aspects.${span}`),
      heading: t(span === "scene" ? "FAF.Fate.Scene.aspects" : "FAF.Fate.Sheet.aspects"),
      played: isPlayed(scene),
      aspects: aspectViews(scene).map((aspect) => ({ ...aspect, kicker: "" })),
      clocks: clockViews(itemsOf(scene, "clock")),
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
    return castNpc(this.actor, actor.uuid, "opponents");
  }

  /** Whatever an aspect was before, on a scene it describes the situation. */
  protected override addItem(data: object): Promise<Item | undefined> {
    if (valueAt(data, "type") !== "aspect") return super.addItem(data);
    return super.addItem(foundry.utils.mergeObject(data, { system: { kind: "situation" } }));
  }
}
