import { configOf } from "../../core/config.ts";
import type { Document } from "../../core/documents/document.ts";
import { game } from "../../core/game.ts";
import { expandObject, getProperty } from "../../core/utils/objects.ts";
import { asData, type Data } from "../../shared/data.ts";
import { HTMLSecretBlockElement } from "../elements.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions, FormConfig, RenderOptions } from "./options.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage: DocumentSheetV2.prototype.hostEditImage },
    form: { handler: DocumentSheetV2.prototype.hostSubmit },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${game.i18n.localize(configOf(documentName).typeLabels[type] ?? documentName)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return (
      !this.document.pack && this.document.testUserPermission(game.user, Number(this.options.editPermission))
    );
  }

  protected override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    const { uuid } = options.document as Document;
    return { ...options, uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}` };
  }

  protected override _canRender(): undefined {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { title: this.title };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  protected override _onChangeForm(config: FormConfig, event: Event): void {
    const { target } = event;
    if (!(target instanceof HTMLSecretBlockElement)) return super._onChangeForm(config, event);
    const path = target.closest("prose-mirror")?.getAttribute("name");
    if (path)
      void this.document.update({ [path]: target.toggleRevealed(String(getProperty(this.document, path))) });
  }

  protected _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  protected _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  protected _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.validate({ changes });
    return changes;
  }

  protected async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }

  async hostSubmit(event: Event, form: HTMLFormElement, formData: FormDataExtended): Promise<void> {
    if (this.isEditable)
      await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
  }

  async hostEditImage(_event: Event, target: HTMLElement): Promise<void> {
    if (target.localName !== "img")
      throw new Error("The editImage action is available only for IMG elements.");
    const path = target.dataset.edit ?? "img";
    const callback = (chosen: string): unknown => this.document.update({ [path]: chosen });
    await new FilePicker({
      type: "image",
      current: getProperty(this.document._source, path),
      callback,
    }).browse();
  }
}
