import { write, type ActorOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import type { ValueAt } from "../../../requests/paths.ts";
import { chooseTable } from "../../../table/apps/cast-picker.ts";
import { HISTORY_TAB } from "../../../ui/sheets/actor-sheet.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import {
  optionsOf,
  type Button,
  type Maybe,
  type NumberInput,
  type Option,
} from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { ensureScene } from "../../api-scenes.ts";
import { isInCast, peopleIn, sideOf, stageOf } from "../../data/cast.ts";
import { RATINGS } from "../../data/npc.ts";
import { NPC_APPROACH_BOUNDS } from "../../rules/creation.ts";
import { SEVERITIES, type Method } from "../../rules/terms.ts";
import { MOST_BOXES, MOST_SLOTS } from "../../rules/tracks.ts";
import { castNpc } from "../compendium.ts";
import { ParticipantSheet, type ParticipantContext } from "./participant.ts";

const NO_SLOTS = { mild: 0, moderate: 0, severe: 0 };

/** The usual builds, each one click away. */
const BUILDS: Record<string, ValueAt<ActorOf<"fateNpc">, "system">> = {
  extra: { ratedBy: "knacks", mob: false, boxes: 1, consequenceSlots: NO_SLOTS },
  mob: { ratedBy: "knacks", mob: true, boxes: 4, consequenceSlots: NO_SLOTS },
  supporting: { ratedBy: "approaches", mob: false, boxes: 2, consequenceSlots: { ...NO_SLOTS, mild: 1 } },
  main: {
    ratedBy: "approaches",
    mob: false,
    boxes: 3,
    consequenceSlots: { mild: 1, moderate: 1, severe: 1 },
  },
};

interface NpcContext extends ParticipantContext {
  bounds: typeof NPC_APPROACH_BOUNDS;
  most: { boxes: number; slots: number };
  role: string;
  side: Maybe<string>;
  builds: Button[];
  ratings: Option[];
  slotFields: NumberInput[];
}

export class FateNpcSheet extends ParticipantSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 720, height: 680 },
    actions: guarded<FateNpcSheet>({
      build(_event, { dataset }) {
        return write(this.actor, { system: structuredClone(BUILDS[dataset.key ?? ""]) });
      },
      joinScene() {
        return this.#joinScene();
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("fate/sheets/npc") } };

  static override TABS = {
    primary: {
      initial: "play",
      tabs: [
        { id: "play", label: "FAF.Fate.Sheet.play", icon: "fa-dice" },
        { id: "notes", label: "FAF.Fate.Participant.FIELDS.notes.label", icon: "fa-feather" },
        HISTORY_TAB,
      ],
    },
  };

  declare readonly actor: ActorOf<"fateNpc">;

  protected override readonly watched = ["Setting", "Actor"] as const;

  protected override concerns(document: object): boolean {
    return !(document instanceof Actor) || document.type === "fateScene";
  }

  /** History can name hidden aspects. */
  protected override get showsHistory(): boolean {
    return game.user.isGM;
  }

  protected noteOn(method: Method): string {
    return this.actor.system.knackText(method);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<NpcContext> {
    const { actor } = this;
    return {
      ...(await super._prepareContext(options)),
      bounds: NPC_APPROACH_BOUNDS,
      most: { boxes: MOST_BOXES, slots: MOST_SLOTS },
      role: t(actor.system.mob ? "FAF.Fate.Npc.Build.mob" : "FAF.Fate.Npc.kicker"),
      side: isInCast(actor) && t("FAF.Fate.Npc.inScene", { side: t(`FAF.Fate.Side.${sideOf(actor)}`) }),
      builds: Object.keys(BUILDS).map((key) => ({ key, label: t(`FAF.Fate.Npc.Build.${key}`) })),
      ratings: optionsOf(RATINGS, (rating) => `FAF.Fate.RatedBy.${rating}`),
      slotFields: SEVERITIES.map((severity) => ({
        name: `system.consequenceSlots.${severity}`,
        label: t(`FAF.Fate.Npc.Slots.${severity}`),
        value: actor.system.consequenceSlots[severity],
      })),
    };
  }

  /** Where the scene gets a copy, the copy is the one to play with, so its sheet is opened. */
  async #joinScene(): Promise<void> {
    const { uuid } = this.actor;
    const table = await chooseTable("fate");
    if (!table) return;
    const scene = await ensureScene(table.episode);
    await castNpc(scene, uuid, "opponents");
    const newcomer = peopleIn(stageOf(scene)).at(-1);
    if (newcomer && newcomer.uuid !== uuid) await openSheet(newcomer);
  }
}
