import { enrich } from "../../foundry/sheets/rich-text.ts";
import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { LiveWindow } from "../../foundry/windows/live-window.ts";
import { aspectViews, consequenceViews, PASSING, type AspectView } from "../sheets/views.ts";
import { castOf, currentScene, type Participant } from "../stage/cast.ts";

/** The current scene as the players know it. A GM who opens it sees the same as they do. */
export class ScenePanel extends LiveWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "faf-fate-scene-panel",
    classes: ["faf-fate", "faf-fate-panel"],
    window: { icon: "fa-solid fa-masks-theater" },
    position: { width: 300, top: 70, left: 320 },
  };

  static override PARTS = { main: { template: templatePath("fate/screens/scene-panel") } };

  protected override readonly watched = ["Actor", "Item", "Token"] as const;

  override get title(): string {
    return t("FAF.Fate.Scene.current");
  }

  protected override async context(): Promise<object> {
    const scene = currentScene();
    const cast = castOf().map(({ actor }) => ({ actor, aspects: publicly(inView(actor)) }));
    return {
      scene,
      description: scene && (await enrich(scene.system.notes, scene)),
      aspects: scene ? publicly(aspectViews(scene)) : [],
      cast: cast.filter(({ actor, aspects }) => actor.type === "fateNpc" || aspects.length > 0),
    };
  }
}

/** Players have their own sheets for the rest, but no other place to read what they know of an NPC. */
function inView(actor: Participant): AspectView[] {
  return actor.type === "fateNpc"
    ? [...aspectViews(actor), ...consequenceViews(actor)]
    : aspectViews(actor, PASSING);
}

function publicly(aspects: AspectView[]): AspectView[] {
  return aspects.filter(({ item }) => !item.system.hidden).map((aspect) => ({ ...aspect, mayCompel: false }));
}
