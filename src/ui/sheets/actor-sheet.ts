import { packEntries } from "../../core/catalogue.ts";
import { t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { historyOf, type HistoryRow } from "../../requests/history.ts";
import { askForHotbar } from "../hotbar.ts";
import { rulesetOf } from "../ruleset.ts";
import { askConfirm } from "../windows/dialogs.ts";
import { guarded, type RenderOptions, type Tab, type WindowOptions } from "../windows/window.ts";
import { appendItem, confirmSecond, moveItem, neighbourOf, openSheet } from "./items.ts";
import { SheetMixin, type HeaderButton, type SheetContext } from "./sheet.ts";

export interface ActorSheetContext extends SheetContext {
  history: HistoryRow[];
}

export const HISTORY_TAB = { id: "history", label: "FAF.Look.History.title", icon: "fa-clock-rotate-left" };

const HELP = { action: "help", icon: "fa-circle-question", label: "FAF.Habits.help", reads: true };
const HOTBAR = { action: "addToHotbar", icon: "fa-thumbtack", label: "FAF.Habits.Hotbar.title" };

export class BaseActorSheet extends SheetMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 760, height: 780 },
    actions: guarded<BaseActorSheet>({
      async createItem(_event, { dataset: { type = "" } }) {
        const item = await this.addItem({ type, name: t(`TYPES.Item.${type}`) });
        if (item) await openSheet(item, { editing: true });
      },
      openItem(_event, target) {
        return openSheet(this.itemAt(target), { editing: this.editing });
      },
      deleteItem(_event, target) {
        return this.#deleteItem(this.itemAt(target));
      },
      moveItem(_event, target) {
        return this.inTurn(() => moveItem(this.document, this.itemAt(target), neighbourOf(target)));
      },
      addToHotbar() {
        return askForHotbar(this.document);
      },
      help() {
        return openRules(this.game ?? "");
      },
    }),
  };

  declare readonly document: Actor;

  protected get showsHistory(): boolean {
    return true;
  }

  /** The item whose row holds this element. */
  protected itemAt(target: Element): Item {
    const item = this.document.items.get(rowIdAt(target) ?? "");
    if (!item) throw new Refusal("FAF.Refusal.itemGone");
    return item;
  }

  protected override headerButtons(): HeaderButton[] {
    const rolls = rulesetOf(this.document)?.actors[this.document.type]?.rolls && !this.document.pack;
    return [...super.headerButtons(), ...(rolls ? [HOTBAR] : []), HELP];
  }

  /** Adds a copy of the item, or reorders one that is already here. */
  protected override async onDropItem(item: Item, event?: DragEvent): Promise<void> {
    if (event && item.parent?.uuid === this.document.uuid)
      return moveItem(this.document, item, rowIdAt(event.target as Element));
    const held: Item[] = this.document.items.filter(({ type }) => type === item.type);
    if (await confirmSecond(this.document, item.name, held))
      await this.addItem(item.pack ? game.items.fromCompendium(item) : item.toObject());
  }

  protected addItem(data: object): Promise<Item | undefined> {
    return appendItem(this.document, data);
  }

  protected override _prepareTabs(group: string): Record<string, Tab> {
    if (this.showsHistory) return super._prepareTabs(group);
    if (this.tabGroups[group] === HISTORY_TAB.id) this.tabGroups[group] = null;
    const { history: _, ...tabs } = super._prepareTabs(group);
    return tabs;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ActorSheetContext> {
    const context = await super._prepareContext(options);
    // A hundred entries are put into words only for someone who is looking at them.
    const isShown = this.tabGroups.primary === HISTORY_TAB.id && !this.isLimited;
    return { ...context, history: isShown ? historyOf(this.document) : [] };
  }

  async #deleteItem(item: Item): Promise<void> {
    const confirmed = await askConfirm({
      game: this.game,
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

async function openRules(game: string): Promise<void> {
  const [journal] = await packEntries<JournalEntry>(`${game}-rules`);
  await (journal?.sheet as { render(options: object): unknown } | undefined)?.render({ force: true });
}
