import { findActor, type ItemOf } from "../../foundry/documents.ts";
import { ItemPresenter, type Actions } from "../../foundry/sheets/item-presenter.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { isLeadership } from "../rules/contacts.ts";
import { RANKS } from "../rules/terms.ts";
import { dealingActions } from "./ties.ts";

export class ContactPresenter extends ItemPresenter<ItemOf<"contact">> {
  protected override context(): object {
    const { rank, actor } = this.item.system;
    const npc = findActor(actor, "mafiaNpc");
    return {
      rank: t(`FAF.Mafia.Rank.${rank}`),
      ranks: optionsOf(RANKS, (each) => `FAF.Mafia.Rank.${each}`),
      leads: isLeadership(rank),
      npc: npc?.visible && npc,
      mayAsk: this.isEditable && this.item.parent?.type === "mafiaCharacter",
    };
  }

  override actions(): Actions {
    return {
      ...super.actions(),
      ...dealingActions(),
      askContact: async () => (await import("../dialogs/contact.ts")).askContact(this.item),
    };
  }
}
