import { isActor, itemsOf, write } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { chooseTable } from "../../../table/apps/cast-picker.ts";
import { clockActions, clockViews, type ClockView } from "../../../table/apps/clocks.ts";
import { BaseActorSheet, HISTORY_TAB, type ActorSheetContext } from "../../../ui/sheets/actor-sheet.ts";
import { wrongDrop } from "../../../ui/sheets/drag-drop.ts";
import type { HeaderButton } from "../../../ui/sheets/sheet.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { isPlayed, loadSource, type Job } from "../../data/tables.ts";
import { partyView, type PartyView } from "../parties.ts";

interface JobContext extends ActorSheetContext {
  played: boolean;
  directs: boolean;
  clocks: ClockView[];
  people: PartyView[];
}

export class JobSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 720, height: 700 },
    actions: guarded<JobSheet>({
      ...clockActions,
      async play() {
        const { changeJob } = await import("../dialogs/table.ts");
        const table = await chooseTable("mafia");
        if (table) await changeJob(table.episode, this.actor);
      },
      async addPeople() {
        const { askArrival } = await import("../dialogs/table.ts");
        return askArrival(({ npc, count }) => npc && this.#list(npc, count), false);
      },
      removePeople(_event, { dataset }) {
        return this.#list(dataset.key ?? "", 0);
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("mafia/sheets/job") } };

  static override TABS = {
    primary: {
      initial: "play",
      tabs: [{ id: "play", label: "TYPES.Actor.mafiaScene", icon: "fa-folder-open" }, HISTORY_TAB],
    },
  };

  declare readonly actor: Job;

  /** History can name hidden clocks. */
  protected override get showsHistory(): boolean {
    return game.user.isGM;
  }

  protected override headerButtons(): HeaderButton[] {
    return [];
  }

  protected override async _prepareContext(options: RenderOptions): Promise<JobContext> {
    const { present } = this.actor.system;
    const people = [...new Set(game.user.isGM ? present : [])].map(async (uuid): Promise<PartyView> => {
      const source = await loadSource(uuid);
      const count = present.filter((each) => each === uuid).length;
      if (!source) return partyView({ uuid, name: t("TYPES.Actor.mafiaNpc") });
      return { uuid, name: source.name, img: source.img ?? "", remark: count > 1 ? `× ${count}` : "" };
    });
    return {
      ...(await super._prepareContext(options)),
      played: isPlayed(this.actor),
      directs: game.user.isGM && !this.actor.pack,
      clocks: clockViews(itemsOf(this.actor, "clock")),
      people: await Promise.all(people),
    };
  }

  protected override onDropActor(actor: Actor): Promise<unknown> {
    const { uuid } = actor;
    if (!isActor(actor, "mafiaNpc", "mafiaCrew")) throw wrongDrop(actor, this.document);
    return this.#list(uuid, this.actor.system.present.filter((each) => each === uuid).length + 1);
  }

  #list(uuid: string, count: number): Promise<unknown> {
    const others = (): string[] => this.actor.system.present.filter((each) => each !== uuid);
    return this.inTurn(() =>
      write(this.actor, { "system.present": [...others(), ...Array<string>(count).fill(uuid)] }),
    );
  }
}
