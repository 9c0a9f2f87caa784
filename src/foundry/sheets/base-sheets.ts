import { SheetMixin } from "./sheet-mixin.ts";

export class BaseActorSheet extends SheetMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: object = { position: { width: 760, height: 780 } };
}

export class BaseItemSheet extends SheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = { position: { width: 520, height: 560 } };
}
