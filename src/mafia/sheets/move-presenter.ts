import type { ItemOf } from "../../foundry/documents.ts";
import { ItemPresenter, type Actions } from "../../foundry/sheets/item-presenter.ts";
import type { Control } from "../../foundry/windows/controls.ts";

type Editor = typeof import("./move-editor.ts");

function editor(): Promise<Editor> {
  return import("./move-editor.ts");
}

export class MovePresenter extends ItemPresenter<ItemOf<"move">> {
  protected override async context(): Promise<object> {
    return (await editor()).moveContext(this.item.system);
  }

  override actions(): Actions {
    const edit =
      (name: "addEffect" | "addOption" | "removeEntry") =>
      ({ dataset }: HTMLElement): unknown =>
        this.sheet.inTurn(async () => (await editor())[name](this.item, dataset.key ?? ""));
    return {
      ...super.actions(),
      addEffect: edit("addEffect"),
      addOption: edit("addOption"),
      removeEntry: edit("removeEntry"),
    };
  }

  override async saveField(name: string, value: unknown, control: Control): Promise<unknown> {
    if (!name.startsWith("outcomes.")) return super.saveField(name, value, control);
    return (await editor()).setOutcomeField(this.item, name, value);
  }
}
