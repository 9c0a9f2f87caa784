import { SheetMixin } from "./sheet-mixin.ts";

export type { Actions } from "../windows/window-mixin.ts";

export class BaseItemSheet<Subject = Item> extends SheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = { position: { width: 520, height: 560 } };

  declare readonly item: Subject;
}
