import type { ItemOf } from "../../foundry/documents.ts";
import { BaseItemSheet } from "../../foundry/sheets/item-sheet.ts";
import { templatePath } from "../../foundry/system.ts";

export class WeaponSheet extends BaseItemSheet<ItemOf<"weapon">> {
  static override DEFAULT_OPTIONS = { classes: ["faf-mafia"], position: { height: 420 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/weapon") } };
}
