import { attempt, Refusal } from "../refusal.ts";
import type { GameId } from "../ruleset.ts";
import { templatePath } from "../system.ts";
import { t } from "../text.ts";
import { copyDocument } from "../transfer/index.ts";
import { subjectOf, write } from "../windows/by-hand.ts";
import { valueOf, type Control } from "../windows/controls.ts";
import type { Watched } from "../windows/watch.ts";
import { WindowMixin, type Actions } from "../windows/window-mixin.ts";
import { itemsInFolder, startDrag, typeLabel, wrongDrop } from "./drag-drop.ts";
import { nameEditorButtons, richTextOf, saveOpenEditors } from "./rich-text.ts";

type PartOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

export interface HeaderButton {
  action: string;
  icon: string;
  label: string;
  /** It changes nothing, so observers may use it. */
  reads?: boolean;
}

/** What actor and item sheets share: the two modes, saving one field at a time, permissions and drops. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a mixin's type is its class
export function SheetMixin(DocumentSheet: unknown) {
  return class SystemSheet extends WindowMixin(DocumentSheet) {
    static override DEFAULT_OPTIONS: object = { window: { resizable: true } };

    declare readonly document: Actor | Item;
    declare readonly isEditable: boolean;

    /** Whether the sheet shows its inputs. */
    editing = false;

    /** The item types that may be dropped here. */
    protected readonly acceptedItems: readonly string[] = [];

    protected override readonly watched: readonly Watched[] = ["Setting"];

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
    protected saveField(name: string, value: unknown, control: Control): unknown {
      return write(subjectOf(control, this.document), { [name]: value });
    }

    protected get game(): GameId | undefined {
      return (["fate", "mafia"] as const).find((id) => this.options.classes.includes(`faf-${id}`));
    }

    protected override get subject(): Actor | Item {
      return this.document;
    }

    protected override actions(): Actions {
      return {
        ...super.actions(),
        toggleEditing: () => {
          saveOpenEditors(this.element);
          this.editing = !this.editing;
          return this.inTurn(() => this.render());
        },
        findItem: ({ dataset }) => this.#findItem(dataset.type ?? ""),
        copy: () => copyDocument(this.document),
        pickImage: () => this.#pickImage(),
      };
    }

    protected override guard(target: Element): void {
      if (this.isEditable || target.hasAttribute("data-reads")) return;
      throw new Refusal("FAF.Look.Refusal.readOnly", { name: this.document.name });
    }

    /** Only the changed field is sent. Foundry sends the whole form, stale values and all. */
    protected override onChange(control: Control): unknown {
      const name = control.dataset.field ?? control.getAttribute("name");
      if (!name || control.hasAttribute("data-reads")) return undefined;
      const value = valueOf(control);
      return this.submitField(control, () => this.inTurn(() => this.saveField(name, value, control)));
    }

    protected override listen(signal: AbortSignal): void {
      super.listen(signal);
      this.element.addEventListener("dragstart", (event) => startDrag(event, this.document), { signal });
      this.element.addEventListener("dragover", (event) => event.preventDefault(), { signal });
      this.element.addEventListener("drop", (event) => void attempt(() => this.#onDrop(event)), { signal });
    }

    protected override async fullContext(): Promise<object> {
      const { document } = this;
      const shown = { typeLabel: typeLabel(document), editing: this.editing && this.isEditable };
      if (document.limited) return shown;
      const rich = await richTextOf(document);
      const copy = { action: "copy", icon: "fa-copy", label: t("FAF.Transfer.Copy.open"), reads: true };
      const headerButtons = [copy, ...this.headerButtons()].filter(({ reads }) => reads || this.isEditable);
      return { ...shown, system: document.system, rich, headerButtons, ...(await this.context()) };
    }

    protected override _configureRenderOptions(options: { renderContext?: string; parts?: string[] }): void {
      super._configureRenderOptions(options);
      if (options.renderContext === `create${this.document.documentName}` && !this.rendered)
        this.editing = true;
    }

    protected override _configureRenderParts(options: PartOptions): Parts {
      if (this.document.limited) return { main: { template: templatePath("shared/sheets/limited") } };
      return super._configureRenderParts(options);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      nameEditorButtons(this.element);
    }

    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      saveOpenEditors(this.element);
      this.element.querySelector<HTMLElement>(":focus")?.blur();
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      this.editing = false;
    }

    /** Enter in a field has already saved it. */
    protected override _onSubmitForm(_config: unknown, event: Event): Promise<void> {
      event.preventDefault();
      return Promise.resolve();
    }

    /** Foundry would disable the tabs as well. */
    protected _toggleDisabled(disabled: boolean): void {
      const writing = ".window-content :is(button, input, select, textarea):not([data-reads])";
      if (disabled)
        for (const control of this.element.querySelectorAll<Control>(writing)) control.disabled = true;
    }

    /** Foundry's own handling of drops differs by sheet and by version, so it is switched off. */
    protected _canDragDrop(): boolean {
      return false;
    }

    async #onDrop(event: DragEvent): Promise<void> {
      // An open editor turns a dropped document into a link.
      if (event.defaultPrevented && (event.target as Element).closest("prose-mirror")) return;
      const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
        type?: string;
        uuid?: string;
      } | null;
      if (!data?.uuid || !["Actor", "Item", "Folder"].includes(data.type ?? "")) return;
      event.preventDefault();
      this.guard(this.element);
      if (this.document instanceof Actor && !allowedByModules(this.document, this, data)) return;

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
  };
}

function allowedByModules(actor: Actor, sheet: object, data: object): boolean {
  return Hooks.call("dropActorSheetData", actor, sheet as never, data as never);
}
