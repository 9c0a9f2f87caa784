import { isActor, nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath, type GameId } from "../../../core/system.ts";
import { valueAt } from "../../../lib/objects.ts";
import { clockViews, type ClockView } from "../../../table/apps/clocks.ts";
import { PlayerPanel, tablesOfUser, type TableContext } from "../../../table/apps/screen.ts";
import { applicationsSetting } from "../../../table/data/application.ts";
import { clocksAt } from "../../../table/data/clock.ts";
import { charactersAt, episodeOf, type Episode } from "../../../table/data/episodes.ts";
import { enrich } from "../../../ui/sheets/rich-text.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { currentScene, peopleIn, stageAt, type FateScene, type Participant } from "../../data/cast.ts";
import { PASSING_KINDS } from "../../rules/terms.ts";
import {
  aspectViews,
  backdropViews,
  consequenceViews,
  sharedActions,
  type AspectView,
  type BackdropView,
} from "../aspects.ts";

interface PanelContext extends TableContext {
  scene: FateScene | null;
  description: string | null;
  aspects: AspectView[];
  backdrops: BackdropView[];
  clocks: ClockView[];
  cast: { actor: Participant; name: string; aspects: AspectView[] }[];
}

/** The current scene as the players know it. A GM who opens it sees the same as they do. */
export class ScenePanel extends PlayerPanel {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "faf-fate-scene-panel",
    classes: ["faf-fate", "faf-fate-panel"],
    window: { icon: "fa-solid fa-masks-theater" },
    position: { width: 300, top: 70, left: 320 },
    actions: guarded<ScenePanel>(sharedActions),
  };

  static override PARTS = { main: { template: templatePath("fate/screens/scene-panel") } };

  protected override readonly watched = ["Actor", "Item", "Token"] as const;

  get game(): GameId {
    return "fate";
  }

  override get title(): string {
    return t("FAF.Fate.Scene.current");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PanelContext> {
    const stage = stageAt(this.episode);
    const { scene } = stage;
    const cast = peopleIn(stage).map((actor) => ({
      actor,
      name: nameOf(actor),
      aspects: publicly(inView(actor)),
    }));
    return {
      ...(await super._prepareContext(options)),
      scene,
      description: scene && (await enrich(scene.system.notes, scene)),
      aspects: scene ? publicly(aspectViews(scene)) : [],
      backdrops: backdropViews(this.episode, publicly),
      clocks: clockViews(clocksAt("fate", this.episode), "panel"),
      cast: cast.filter(({ actor, aspects }) => actor.type === "fateNpc" || aspects.length > 0),
    };
  }
}

/** Players have their own sheets for the rest, but no other place to read what they know of an NPC. */
function inView(actor: Participant): AspectView[] {
  return actor.type === "fateNpc"
    ? [...aspectViews(actor), ...consequenceViews(actor)]
    : aspectViews(actor, PASSING_KINDS);
}

function publicly(aspects: AspectView[]): AspectView[] {
  return aspects.filter(({ item }) => !item.system.hidden);
}

/** Players get the panel unasked when they join, and when the GM moves on, if the scene has anything to show. */
export function presentScenes(): void {
  // On a forum, a player with no Fate character is not sitting at the main table.
  const isSeated = (table: Episode | null): boolean =>
    !applicationsSetting.get() || charactersAt("fate", table).some(({ isOwner }) => isOwner);
  const present = async (tables: (Episode | null)[]): Promise<void> => {
    const table = tables
      .filter(isSeated)
      .find((each) => currentScene(each)?.system.aspects.some(({ system }) => !system.hidden));
    if (table !== undefined && !game.user.isGM) await (await ScenePanel.open()).show(table);
  };
  Hooks.once("ready", () => void present(tablesOfUser("fate")));
  Hooks.on("updateActor", (actor, changes) => {
    if (isActor(actor, "fateScene") && valueAt(changes, "system.current") === true)
      void present(tablesOfUser("fate").filter((table) => table === episodeOf(actor)));
  });
}
