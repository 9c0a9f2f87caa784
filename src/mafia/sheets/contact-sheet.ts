import { findActor, type ItemOf } from "../../foundry/documents.ts";
import { BaseItemSheet, type Actions } from "../../foundry/sheets/item-sheet.ts";
import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf } from "../../foundry/windows/options.ts";
import { isLeadership } from "../rules/contacts.ts";
import { RANKS } from "../rules/terms.ts";
import { dealingActions } from "./ties.ts";

export class ContactSheet extends BaseItemSheet<ItemOf<"contact">> {
  static override DEFAULT_OPTIONS = { classes: ["faf-mafia"], position: { height: 460 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/contact") } };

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

  protected override actions(): Actions {
    return {
      ...super.actions(),
      ...dealingActions(),
      askContact: async () => (await import("../dialogs/contact.ts")).askContact(this.item),
    };
  }
}
