import { rulesetOf } from "../games.ts";
import { attempt, Refusal } from "../refusal.ts";
import type { GameId } from "../ruleset.ts";
import { templatePath } from "../system.ts";
import { valueOf, type Control } from "../windows/controls.ts";
import type { Page } from "../windows/tabs.ts";
import type { Watched } from "../windows/watch.ts";
import { WindowMixin, type Actions } from "../windows/window-mixin.ts";
import { startDrag } from "./drag-drop.ts";
import type { Presenter, PresenterClass } from "./presenter.ts";
import { nameEditorButtons, saveOpenEditors } from "./rich-text.ts";

type PartOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/**
 * The window of an actor or item sheet: its two modes, permissions and saving one field at a time.
 * Foundry needs this class at start; what the sheet shows and does is in a presenter, loaded on first opening.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a mixin's type is its class
export function SheetMixin(DocumentSheet: unknown) {
  return class SystemSheet extends WindowMixin(DocumentSheet) {
    static override DEFAULT_OPTIONS: object = { window: { resizable: true } };

    declare readonly document: Actor | Item;
    declare readonly isEditable: boolean;

    /** Whether the sheet shows its inputs. */
    editing = false;

    protected override watched: readonly Watched[] = [];

    /** Set by the first render, before anything can ask for it. */
    #presenter!: Presenter;

    /** A sheet that only shows its document's fields needs no presenter of its own. */
    protected async loadPresenter(): Promise<PresenterClass> {
      return (await import("./presenter.ts")).Presenter;
    }

    get game(): GameId | undefined {
      return rulesetOf(this.document)?.id;
    }

    protected override get subject(): Actor | Item {
      return this.document;
    }

    protected override pages(): Page[] {
      return this.#presenter.pages();
    }

    protected override fullContext(): Promise<object> {
      return this.#presenter.fullContext();
    }

    protected override concerns(document: object): boolean {
      return this.#presenter.concerns(document);
    }

    protected override actions(): Actions {
      return {
        ...super.actions(),
        toggleEditing: () => {
          saveOpenEditors(this.element);
          this.editing = !this.editing;
          return this.inTurn(() => this.render());
        },
        ...this.#presenter.actions(),
      };
    }

    override guard(target: Element): void {
      if (this.isEditable || target.hasAttribute("data-reads")) return;
      throw new Refusal("FAF.Look.Refusal.readOnly", { name: this.document.name });
    }

    /** Only the changed field is sent. Foundry sends the whole form, stale values and all. */
    protected override onChange(control: Control): unknown {
      const name = control.dataset.field ?? control.getAttribute("name");
      if (!name || control.hasAttribute("data-reads")) return undefined;
      const value = valueOf(control);
      return this.submitField(control, () =>
        this.inTurn(() => this.#presenter.saveField(name, value, control)),
      );
    }

    protected override listen(signal: AbortSignal): void {
      super.listen(signal);
      this.element.addEventListener("dragstart", (event) => startDrag(event, this.document), { signal });
      this.element.addEventListener("dragover", (event) => event.preventDefault(), { signal });
      this.element.addEventListener("drop", (event) => void attempt(() => this.#presenter.onDrop(event)), {
        signal,
      });
    }

    protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<object> {
      this.#presenter ??= new (await this.loadPresenter())(this);
      this.watched = this.#presenter.watched;
      return super._prepareContext(options);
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
  };
}
