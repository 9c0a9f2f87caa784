import { historyOf } from "../../commands/history.ts";
import { rulesetOf } from "../games.ts";
import { Refusal } from "../refusal.ts";
import { t } from "../text.ts";
import { askConfirm } from "../windows/dialogs.ts";
import type { Page } from "../windows/tabs.ts";
import type { Actions } from "../windows/window-mixin.ts";
import { moveItem, neighbourOf, nextSort } from "./item-order.ts";
import { openSheet } from "./open-sheet.ts";
import { Presenter, type HeaderButton } from "./presenter.ts";

export type { Actions, Page };

export function historyPage(): Page {
  return { id: "history", label: t("FAF.Look.History.title"), icon: "fa-clock-rotate-left" };
}

export class ActorPresenter<Subject = Actor> extends Presenter<Actor> {
  protected get actor(): Subject {
    return this.document as Subject;
  }

  override actions(): Actions {
    return {
      ...super.actions(),
      createItem: ({ dataset }) => this.#createItem(dataset.type ?? "", dataset.key ?? ""),
      openItem: (target) => openSheet(this.itemAt(target), { editing: this.sheet.editing }),
      help: async () => (await import("../habits/packs.ts")).openRules(this.sheet.game ?? ""),
      addToHotbar: async () => (await import("../habits/hotbar.ts")).askForHotbar(this.document),
      deleteItem: (target) => this.#deleteItem(this.itemAt(target)),
      moveItem: (target) =>
        this.sheet.inTurn(() => moveItem(this.document, this.itemAt(target), neighbourOf(target))),
    };
  }

  protected override headerButtons(): HeaderButton[] {
    const help = { action: "help", icon: "fa-circle-question", label: t("FAF.Habits.help"), reads: true };
    const hotbar = { action: "addToHotbar", icon: "fa-thumbtack", label: t("FAF.Habits.Hotbar.title") };
    const rolls = rulesetOf(this.document)?.actors[this.document.type]?.rolls && !this.document.pack;
    return rolls ? [hotbar, help] : [help];
  }

  /** The item whose row holds this element. */
  protected itemAt(target: Element): Item {
    const item = this.document.items.get(rowIdAt(target) ?? "");
    if (!item) throw new Refusal("FAF.Refusal.itemGone");
    return item;
  }

  /** What a section's add button creates. `key` is the section's `addKey`. */
  protected newItem(type: string, _key: string): object {
    return { type, name: t(`TYPES.Item.${type}`) };
  }

  /** Adds a copy of the item, or reorders one that is already here. */
  protected override async onDropItem(item: Item, event?: DragEvent): Promise<void> {
    if (event && item.parent?.uuid === this.document.uuid)
      await moveItem(this.document, item, rowIdAt(event.target as Element));
    else await this.addItem(item.pack ? game.items.fromCompendium(item) : item.toObject());
  }

  protected async addItem(data: object): Promise<Item | undefined> {
    const sorted = { ...data, folder: null, sort: nextSort(this.document) } as Item.CreateData;
    const created = await this.document.createEmbeddedDocuments("Item", [sorted]);
    return created?.[0];
  }

  override async fullContext(): Promise<object> {
    // A hundred entries are put into words only for someone who is looking at them.
    const history = this.sheet.page === "history" && !this.document.limited ? historyOf(this.document) : [];
    return { history, ...(await super.fullContext()) };
  }

  async #createItem(type: string, key: string): Promise<void> {
    const item = await this.addItem(this.newItem(type, key));
    if (item) await openSheet(item, { editing: true });
  }

  async #deleteItem(item: Item): Promise<void> {
    const confirmed = await askConfirm({
      game: this.sheet.game,
      title: t("FAF.Look.Delete.title"),
      text: t("FAF.Look.Delete.text", { name: item.name, actor: this.document.name }),
      submit: t("FAF.Look.Delete.submit"),
      icon: "fa-trash-can",
      danger: true,
    });
    // Someone else may have deleted it while the question was open.
    if (confirmed) await this.document.items.get(item.id ?? "")?.delete();
  }
}

function rowIdAt(element: Element): string | undefined {
  return element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
}
