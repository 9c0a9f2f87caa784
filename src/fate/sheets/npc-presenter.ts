import type { ActorOf } from "../../foundry/documents.ts";
import { write } from "../../foundry/documents.ts";
import { historyPage, type Actions, type Page } from "../../foundry/sheets/actor-presenter.ts";
import { openSheet } from "../../foundry/sheets/open-sheet.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { RATINGS } from "../models/npc.ts";
import { send, stage } from "../on-demand.ts";
import { NPC_APPROACH_BOUNDS } from "../rules/creation.ts";
import { SEVERITIES, type Method } from "../rules/terms.ts";
import { MOST_BOXES, MOST_SLOTS } from "../rules/tracks.ts";
import { castOf, isInCast, sideOf } from "../stage/cast.ts";
import { ParticipantPresenter } from "./participant-presenter.ts";

const NO_SLOTS = { mild: 0, moderate: 0, severe: 0 };

/** The usual builds, each one click away. */
const BUILDS: Record<string, object> = {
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

export class NpcPresenter extends ParticipantPresenter<ActorOf<"fateNpc">> {
  override readonly watched = ["Setting", "Actor"] as const;

  override concerns(document: object): boolean {
    return !(document instanceof Actor) || document.type === "fateScene";
  }

  override pages(): Page[] {
    return [
      { id: "play", label: t("FAF.Fate.Sheet.play"), icon: "fa-dice" },
      { id: "notes", label: t("FAF.Fate.Participant.FIELDS.notes.label"), icon: "fa-feather" },
      // It can name hidden aspects.
      ...(game.user.isGM ? [historyPage()] : []),
    ];
  }

  protected noteOn(method: Method): string {
    if (method === "good") return this.actor.system.goodAt;
    return method === "bad" ? this.actor.system.badAt : "";
  }

  protected override context(): object {
    const { actor } = this;
    return {
      ...super.context(),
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

  override actions(): Actions {
    return {
      ...super.actions(),
      build: ({ dataset }) => write(this.actor, { system: structuredClone(BUILDS[dataset.key ?? ""]) }),
      joinScene: () => this.#joinScene(),
    };
  }

  /** Where the scene gets a copy, the copy is the one to play with, so its sheet is opened. */
  async #joinScene(): Promise<void> {
    const { uuid } = this.actor;
    await send.addNpc({ scene: (await stage.ensureScene()).uuid, npc: uuid, side: "opponents" });
    const newcomer = castOf().at(-1)?.actor;
    if (newcomer && newcomer.uuid !== uuid) await openSheet(newcomer);
  }
}
