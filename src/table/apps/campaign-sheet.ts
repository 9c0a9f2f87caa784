import { itemsOf } from "../../core/documents.ts";
import { templatePath, type GameId } from "../../core/system.ts";
import { historyOf } from "../../requests/history.ts";
import { BaseActorSheet, type ActorSheetContext } from "../../ui/sheets/actor-sheet.ts";
import type { HeaderButton } from "../../ui/sheets/sheet.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../ui/windows/window.ts";
import { gameOfHolder } from "../api.ts";
import { clockActions, clockViews, type ClockView } from "./clocks.ts";

export class CampaignSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 560, height: 560 },
    actions: guarded<CampaignSheet>(clockActions),
  };

  static override PARTS = { main: { template: templatePath("table/sheets/campaign") } };

  override get game(): GameId {
    return gameOfHolder(this.document);
  }

  protected override headerButtons(): HeaderButton[] {
    return [];
  }

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<ActorSheetContext & { clocks: ClockView[] }> {
    return {
      ...(await super._prepareContext(options)),
      clocks: clockViews(itemsOf(this.document, "clock")),
      history: game.user.isGM ? historyOf(this.document) : [],
    };
  }
}
