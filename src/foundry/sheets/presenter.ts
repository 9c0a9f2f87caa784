import { typeLabel, write } from "../documents.ts";
import { Refusal } from "../refusal.ts";
import type { GameId } from "../ruleset.ts";
import { t } from "../text.ts";
import { copyDocument } from "../transfer/index.ts";
import { subjectOf } from "../windows/by-hand.ts";
import type { Control } from "../windows/controls.ts";
import type { Page } from "../windows/tabs.ts";
import type { Watched } from "../windows/watch.ts";
import type { Actions } from "../windows/window-mixin.ts";
import { itemsInFolder, wrongDrop } from "./drag-drop.ts";
import { richTextOf } from "./rich-text.ts";

export interface HeaderButton {
  action: string;
  icon: string;
  label: string;
  /** It changes nothing, so observers may use it. */
  reads?: boolean;
}

/** What a presenter may ask of its window. */
interface Sheet {
  readonly document: Actor | Item;
  readonly element: HTMLElement;
  readonly game: GameId | undefined;
  readonly isEditable: boolean;
  readonly editing: boolean;
  page: string;
  guard(target: Element): void;
  inTurn(edit: () => unknown): Promise<unknown>;
}

export type PresenterClass = new (sheet: Sheet) => Presenter;

/** What a sheet shows, and what its buttons, fields and drops do. */
export class Presenter<Shown extends Actor | Item = Actor | Item> {
  protected readonly sheet: Sheet;

  /** The item types that may be dropped here. */
  protected readonly acceptedItems: readonly string[] = [];

  /** The kinds of document whose changes re-render the sheet. */
  readonly watched: readonly Watched[] = ["Setting"];

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  protected get document(): Shown {
    return this.sheet.document as Shown;
  }

  protected get isEditable(): boolean {
    return this.sheet.isEditable;
  }

  /** Narrows `watched` to the documents that matter. */
  concerns(_document: object): boolean {
    return true;
  }

  pages(): Page[] {
    return [];
  }

  /** What the template needs, beyond what every sheet is given. */
  protected context(): object | Promise<object> {
    return {};
  }

  actions(): Actions {
    return {
      findItem: ({ dataset }) => this.#findItem(dataset.type ?? ""),
      copy: () => copyDocument(this.document),
      pickImage: () => this.#pickImage(),
    };
  }

  protected headerButtons(): HeaderButton[] {
    return [];
  }

  /** Takes an item of an accepted type, dropped or chosen in the picker. */
  protected onDropItem(item: Item, _event?: DragEvent): unknown {
    throw wrongDrop(item, this.document);
  }

  protected onDropActor(actor: Actor, _event: DragEvent): unknown {
    throw wrongDrop(actor, this.document);
  }

  /** Stores one changed field. Override it for names that are not plain paths, such as those inside a list. */
  saveField(name: string, value: unknown, control: Control): unknown {
    return write(subjectOf(control, this.document), { [name]: value });
  }

  async fullContext(): Promise<object> {
    const { document } = this;
    const shown = { typeLabel: typeLabel(document), editing: this.sheet.editing && this.isEditable };
    if (document.limited) return shown;
    const rich = await richTextOf(document);
    const copy = { action: "copy", icon: "fa-copy", label: t("FAF.Transfer.Copy.open"), reads: true };
    const headerButtons = [copy, ...this.headerButtons()].filter(({ reads }) => reads || this.isEditable);
    return { ...shown, system: document.system, rich, headerButtons, ...(await this.context()) };
  }

  async onDrop(event: DragEvent): Promise<void> {
    // An open editor turns a dropped document into a link.
    if (event.defaultPrevented && (event.target as Element).closest("prose-mirror")) return;
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
      type?: string;
      uuid?: string;
    } | null;
    if (!data?.uuid || !["Actor", "Item", "Folder"].includes(data.type ?? "")) return;
    event.preventDefault();
    this.sheet.guard(this.sheet.element);
    if (this.document instanceof Actor && !allowedByModules(this.document, this.sheet, data)) return;

    const dropped: unknown = await foundry.utils.fromUuid(data.uuid);
    if (dropped instanceof Actor) await this.onDropActor(dropped, event);
    else if (dropped instanceof Item) await this.#takeItem(dropped, event);
    else if (!dropped) throw new Refusal("FAF.Look.Refusal.dropGone");
    else
      for (const item of await itemsInFolder(dropped as Folder, this.acceptedItems))
        await this.#takeItem(item, event);
  }

  async #findItem(type: string): Promise<void> {
    const { openPicker } = await import("../habits/picker.ts");
    await openPicker({ holder: this.document, type, take: (item) => this.#takeItem(item) });
  }

  #takeItem(item: Item, event?: DragEvent): unknown {
    if (!this.acceptedItems.includes(item.type)) throw wrongDrop(item, this.document);
    return this.onDropItem(item, event);
  }

  /** Foundry's own action needs an `<img>` to be clicked, and then submits the whole form. */
  #pickImage(): unknown {
    if (!game.user.can("FILES_BROWSE")) throw new Refusal("FAF.Look.Refusal.noBrowsing");
    return new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: this.document.img ?? "",
      callback: (img: string) => void write(this.document, { img }),
    }).browse();
  }
}

function allowedByModules(actor: Actor, sheet: object, data: object): boolean {
  return Hooks.call("dropActorSheetData", actor, sheet as never, data as never);
}
