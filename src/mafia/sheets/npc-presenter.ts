import type { ActorOf } from "../../foundry/documents.ts";
import { historyPage, type Actions, type Page } from "../../foundry/sheets/actor-presenter.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { RANKS } from "../rules/terms.ts";
import { PersonPresenter } from "./person-presenter.ts";
import { concernsTies, dealingActions, debtsContext } from "./ties.ts";

export class NpcPresenter extends PersonPresenter<ActorOf<"mafiaNpc">> {
  protected override readonly acceptedItems = ["move", "weapon"];
  override readonly watched = ["Actor"] as const;

  override concerns(document: object): boolean {
    return concernsTies(this.document, document);
  }

  override pages(): Page[] {
    return [
      { id: "play", label: t("FAF.Mafia.Sheet.play"), icon: "fa-dice" },
      { id: "debts", label: t("FAF.Mafia.Debt.title"), icon: "fa-handshake" },
      { id: "notes", label: t("FAF.Mafia.Person.FIELDS.notes.label"), icon: "fa-folder-open" },
      historyPage(),
    ];
  }

  protected override context(): object {
    return {
      ...super.context(),
      rank: t(`FAF.Mafia.Rank.${this.actor.system.rank}`),
      ranks: optionsOf(RANKS, (rank) => `FAF.Mafia.Rank.${rank}`),
      debts: debtsContext(this.document),
    };
  }

  override actions(): Actions {
    return { ...super.actions(), ...dealingActions(this.actor) };
  }
}
