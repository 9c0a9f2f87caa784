import { hasAccess, owns, typeLabel, write } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { templatePath, type GameId } from "../../core/system.ts";
import { copier } from "../copy.ts";
import { openPicker } from "../picker.ts";
import { rulesetOf } from "../ruleset.ts";
import { valueOf, type Control } from "../windows/controls.ts";
import { subjectOf } from "../windows/meters.ts";
import type { Watched } from "../windows/watch.ts";
import {
  guarded,
  WindowMixin,
  type Parts,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "../windows/window.ts";
import { itemsInFolder, startDrag, wrongDrop } from "./drag-drop.ts";
import { nameEditorButtons, revealSecret, richTextOf, saveOpenEditors, type RichText } from "./rich-text.ts";

export interface HeaderButton {
  action: string;
  icon: string;
  label: string;
  /** It changes nothing, so observers may use it. */
  reads?: boolean;
}

export interface SheetContext extends WindowContext {
  typeLabel: string;
  editing: boolean;
  system: unknown;
  rich: Record<string, RichText>;
  headerButtons: HeaderButton[];
}

const COPY = { action: "copy", icon: "fa-copy", label: "FAF.Transfer.Copy.open", reads: true };

/** That a player's client may write a shared actor does not open its sheet to them. */
function withAccessRules(DocumentSheet: unknown): unknown {
  return class extends (DocumentSheet as typeof foundry.applications.api.DocumentSheetV2<Actor | Item>) {
    override get isVisible(): boolean {
      return super.isVisible && hasAccess(game.user, this.document, "LIMITED");
    }

    override get isEditable(): boolean {
      return super.isEditable && owns(game.user, this.document);
    }
  };
}

/** What actor and item sheets share: the two modes, permissions, drops, and saving one field at a time. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a mixin's type is its class
export function SheetMixin(DocumentSheet: unknown) {
  return class SystemSheet extends WindowMixin(withAccessRules(DocumentSheet)) {
    static override DEFAULT_OPTIONS: WindowOptions = {
      window: { resizable: true },
      actions: guarded<SystemSheet>({
        toggleEditing() {
          saveOpenEditors(this.element);
          this.editing = !this.editing;
          return this.inTurn(() => this.render());
        },
        findItem(_event, { dataset: { type = "" } }) {
          return openPicker({ holder: this.document, type, take: (item) => this.#takeItem(item) });
        },
        copy() {
          return copier?.document(this.document);
        },
        editImage() {
          return pickImage(this.document);
        },
      }),
    };

    declare readonly document: Actor | Item;
    declare readonly isEditable: boolean;

    /** Whether the user may see only the name and the picture. */
    get isLimited(): boolean {
      return !hasAccess(game.user, this.document, "OBSERVER");
    }

    /** Whether the sheet shows its inputs. */
    editing = false;

    protected override readonly watched: readonly Watched[] = ["Setting"];

    /** The item types that may be dropped here. */
    protected readonly acceptedItems: readonly string[] = [];

    get game(): GameId | undefined {
      return rulesetOf(this.document)?.id;
    }

    override get subject(): Actor | Item {
      return this.document;
    }

    override guard(target: Element): void {
      if (this.isEditable || target.hasAttribute("data-reads")) return;
      throw new Refusal("FAF.Look.Refusal.readOnly", { name: this.document.name });
    }

    /** Their labels are localisation keys. */
    protected headerButtons(): HeaderButton[] {
      return [COPY];
    }

    /** Stores one changed field. Override it for names that are not plain paths, such as those inside a list. */
    protected saveField(name: string, value: unknown, control: Control): unknown {
      return write(subjectOf(control, this.document), { [name]: value });
    }

    /** Takes an item of an accepted type, dropped or chosen in the picker. */
    protected onDropItem(item: Item, _event?: DragEvent): unknown {
      throw wrongDrop(item, this.document);
    }

    protected onDropActor(actor: Actor): unknown {
      throw wrongDrop(actor, this.document);
    }

    /** Only the changed field is sent. Foundry sends the whole form, stale values and all. */
    protected override onChange(control: Control): unknown {
      if (control.localName === "secret-block")
        return this.submitField(control, () => revealSecret(control, this.document));
      const name = control.dataset.field ?? control.getAttribute("name");
      if (!name || control.hasAttribute("data-reads")) return undefined;
      const value = valueOf(control);
      return this.submitField(control, () => this.saveField(name, value, control));
    }

    protected override listen(signal: AbortSignal): void {
      super.listen(signal);
      this.element.addEventListener("dragstart", (event) => startDrag(event, this.document), { signal });
      this.element.addEventListener("dragover", (event) => event.preventDefault(), { signal });
      this.element.addEventListener("drop", (event) => void attempt(() => this.#onDrop(event)), { signal });
    }

    protected override async _prepareContext(options: RenderOptions): Promise<SheetContext> {
      const { document, isEditable } = this;
      const buttons = this.isLimited ? [] : this.headerButtons().filter(({ reads }) => reads || isEditable);
      return {
        ...(await super._prepareContext(options)),
        typeLabel: typeLabel(document),
        editing: this.editing && isEditable,
        system: document.system,
        rich: this.isLimited ? {} : await richTextOf(document),
        headerButtons: buttons.map((button) => ({ ...button, label: t(button.label) })),
      };
    }

    protected override _configureRenderOptions(options: { renderContext?: string; parts?: string[] }): void {
      super._configureRenderOptions(options);
      if (options.renderContext === `create${this.document.documentName}` && !this.rendered)
        this.editing = true;
    }

    protected override _configureRenderParts(
      options: foundry.applications.api.HandlebarsApplicationMixin.RenderOptions,
    ): Parts {
      if (this.isLimited) return { main: { template: templatePath("ui/sheets/limited") } };
      return super._configureRenderParts(options);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      if (this.game) this.element.classList.add(`faf-${this.game}`);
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
      if (!data || foundry.utils.isEmpty(data)) return;
      event.preventDefault();
      const { document, isEditable } = this;
      // Modules have kinds of drop of their own.
      const isOffered = document instanceof Actor && isEditable;
      if (isOffered && !Hooks.call("dropActorSheetData", document, this as never, data as never)) return;
      if (!data.uuid || !["Actor", "Item", "Folder"].includes(data.type ?? "")) return;
      this.guard(this.element);

      const dropped: unknown = await foundry.utils.fromUuid(data.uuid);
      if (dropped instanceof Actor) await this.onDropActor(dropped);
      else if (dropped instanceof Item) await this.#takeItem(dropped, event);
      else if (!dropped) throw new Refusal("FAF.Look.Refusal.dropGone");
      else
        for (const item of await itemsInFolder(dropped as Folder, this.acceptedItems))
          await this.#takeItem(item, event);
    }

    #takeItem(item: Item, event?: DragEvent): unknown {
      if (!this.acceptedItems.includes(item.type)) throw wrongDrop(item, this.document);
      return this.onDropItem(item, event);
    }
  };
}

/** Stands in for Foundry's own `editImage`, which needs the `<img>` to be clicked and then submits the whole form. */
function pickImage(document: Actor | Item): unknown {
  if (!game.user.can("FILES_BROWSE")) throw new Refusal("FAF.Look.Refusal.noBrowsing");
  return new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void write(document, { img }),
  }).browse();
}

export class BaseItemSheet extends SheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 520, height: 560 } };
}
