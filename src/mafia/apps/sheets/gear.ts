import type { ActorOf, ItemOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath } from "../../../core/system.ts";
import { BaseItemSheet, type SheetContext } from "../../../ui/sheets/sheet.ts";
import { optionsOf, type Maybe, type Option } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { npcOf } from "../../data/parties.ts";
import { isLeadership } from "../../rules/standing.ts";
import { RANKS } from "../../rules/terms.ts";
import { askContact } from "../contacts.ts";
import { dealingActions } from "../ties.ts";

interface ContactContext extends SheetContext {
  rank: string;
  ranks: Option[];
  leads: boolean;
  npc: Maybe<ActorOf<"mafiaNpc">>;
  mayAsk: boolean;
}

export class ContactSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { height: 460 },
    actions: guarded<ContactSheet>({
      ...dealingActions,
      askContact() {
        return askContact(this.item);
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("mafia/sheets/contact") } };

  declare readonly item: ItemOf<"contact">;

  protected override async _prepareContext(options: RenderOptions): Promise<ContactContext> {
    const { rank } = this.item.system;
    const npc = npcOf(this.item);
    return {
      ...(await super._prepareContext(options)),
      rank: t(`FAF.Mafia.Rank.${rank}`),
      ranks: optionsOf(RANKS, (each) => `FAF.Mafia.Rank.${each}`),
      leads: isLeadership(rank),
      npc: npc?.visible && npc,
      mayAsk: this.isEditable && this.item.parent?.type === "mafiaCharacter",
    };
  }
}

export class WeaponSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { height: 420 } };

  static override PARTS = { main: { template: templatePath("mafia/sheets/weapon") } };
}
