import type { ItemOf } from "../../foundry/documents.ts";
import { BaseItemSheet, type Actions } from "../../foundry/sheets/item-sheet.ts";
import { templatePath } from "../../foundry/system.ts";
import type { Control } from "../../foundry/windows/controls.ts";

type Editor = typeof import("./move-editor.ts");

function editor(): Promise<Editor> {
  return import("./move-editor.ts");
}

export class MoveSheet extends BaseItemSheet<ItemOf<"move">> {
  static override DEFAULT_OPTIONS = { classes: ["faf-mafia"], position: { width: 600, height: 700 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/move") } };

  protected override async context(): Promise<object> {
    return (await editor()).moveContext(this.item.system);
  }

  protected override actions(): Actions {
    const edit =
      (name: "addEffect" | "addOption" | "removeEntry") =>
      ({ dataset }: HTMLElement): unknown =>
        this.inTurn(async () => (await editor())[name](this.item, dataset.key ?? ""));
    return {
      ...super.actions(),
      addEffect: edit("addEffect"),
      addOption: edit("addOption"),
      removeEntry: edit("removeEntry"),
    };
  }

  protected override async saveField(name: string, value: unknown, control: Control): Promise<unknown> {
    if (!name.startsWith("outcomes.")) return super.saveField(name, value, control);
    return (await editor()).setOutcomeField(this.item, name, value);
  }
}
