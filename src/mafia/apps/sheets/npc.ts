import type { ActorOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { HISTORY_TAB } from "../../../ui/sheets/actor-sheet.ts";
import { optionsOf, type Option } from "../../../ui/windows/parts.ts";
import type { RenderOptions, WindowOptions } from "../../../ui/windows/window.ts";
import { RANKS } from "../../rules/terms.ts";
import { concernsTies, debtsContext, type DebtsView } from "../ties.ts";
import { PersonSheet, type PersonContext } from "./person.ts";

type NpcContext = PersonContext & { rank: string; ranks: Option[]; debts: DebtsView };

export class MafiaNpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 620, height: 620 } };

  static override PARTS = { main: { template: templatePath("mafia/sheets/npc") } };

  static override TABS = {
    primary: {
      initial: "play",
      tabs: [
        { id: "play", label: "FAF.Mafia.Sheet.play", icon: "fa-dice" },
        { id: "debts", label: "FAF.Mafia.Debt.title", icon: "fa-handshake" },
        { id: "notes", label: "FAF.Mafia.Person.FIELDS.notes.label", icon: "fa-folder-open" },
        HISTORY_TAB,
      ],
    },
  };

  declare readonly actor: ActorOf<"mafiaNpc">;

  protected override readonly acceptedItems = ["move", "weapon"];
  protected override readonly watched = ["Actor"] as const;

  protected override concerns(document: object): boolean {
    return concernsTies(this.document, document);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<NpcContext> {
    return {
      ...(await super._prepareContext(options)),
      rank: t(`FAF.Mafia.Rank.${this.actor.system.rank}`),
      ranks: optionsOf(RANKS, (rank) => `FAF.Mafia.Rank.${rank}`),
      debts: debtsContext(this.document),
    };
  }
}
