import { t } from "../core/i18n.ts";
import { notify, Refusal } from "../core/refusal.ts";
import { templatePath } from "../core/system.ts";
import { openSheet } from "../ui/sheets/items.ts";
import { valuesOf, type Control } from "../ui/windows/controls.ts";
import { closeOnEscape } from "../ui/windows/keyboard.ts";
import {
  guarded,
  LiveWindow,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "../ui/windows/window.ts";
import { createSheets, isActorSheet } from "./create.ts";
import { loadGameForms } from "./games.ts";
import { textOfFile, understand, type Understood } from "./importing.ts";
import { previewOf } from "./preview.ts";

const TYPING_PAUSE = 200;

/** The text on one side, and on the other what would be made of it. */
export class ImportWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["faf-import"],
    position: { width: 900, height: 680 },
    actions: guarded<ImportWindow>({
      pickFile() {
        return this.element.querySelector<HTMLElement>("[type=file]")?.click();
      },
      create() {
        return this.#create();
      },
      cancel() {
        return this.close();
      },
    }),
  };
  static override PARTS = { main: { template: templatePath("import-export/import") } };

  protected override readonly watched = [];

  /** The text that `#result` is about. */
  #text = "";
  #result: Understood | Refusal | undefined;

  override get title(): string {
    return t("FAF.Transfer.Import.title");
  }

  /** Never rendered with a value: it may hold megabytes, and is the user's own. */
  get #box(): HTMLTextAreaElement | null {
    return this.element.querySelector("textarea");
  }

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<WindowContext & Record<string, unknown>> {
    const result = this.#result;
    if (!result || result instanceof Refusal)
      return { ...(await super._prepareContext(options)), problem: result?.message };
    const games = await loadGameForms();
    const { sheets, warnings } = result;
    const players = game.users.filter((user) => !user.isGM);
    return {
      ...(await super._prepareContext(options)),
      previews: sheets.map((sheet) => previewOf(sheet, games)),
      warnings,
      givenName: sheets.length === 1 ? sheets[0]?.name : undefined,
      owners: sheets.some(isActorSheet) && [
        { value: "", label: t("FAF.Transfer.Import.nobody") },
        ...players.map(({ id, name }) => ({ value: id, label: name })),
      ],
    };
  }

  protected override async onChange(control: Control): Promise<void> {
    const [file] = (control as HTMLInputElement).files ?? [];
    if (!file) return;
    await this.#load(file);
    // Or choosing the same file again, once it is mended, would change nothing.
    control.value = "";
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    closeOnEscape(this, signal);
    const readSoon = foundry.utils.debounce(() => void (signal.aborted || this.#read()), TYPING_PAUSE);
    this.#box?.addEventListener("input", () => readSoon(), { signal });
    this.element.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    this.element.addEventListener("drop", (event) => this.#onDrop(event), { signal });
    this.#box?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    [this.#text, this.#result] = ["", undefined];
  }

  #onDrop(event: DragEvent): void {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void this.#load(file);
  }

  async #load(file: File): Promise<void> {
    const text = await textOfFile(file).catch(keepRefusal);
    const box = this.#box;
    if (text instanceof Refusal) this.#result = text;
    else if (box) box.value = text;
    await (text instanceof Refusal ? this.render() : this.#read({ evenIfBlank: true }));
  }

  #read({ evenIfBlank = false } = {}): Promise<unknown> {
    const text = this.#box?.value ?? "";
    return this.inTurn(async () => {
      this.#result = evenIfBlank || text.trim() ? await understand(text).catch(keepRefusal) : undefined;
      this.#text = text;
      await this.render();
    });
  }

  async #create(): Promise<void> {
    // Only what has been shown is created.
    if (this.#box?.value !== this.#text) return void (await this.#read());
    if (!this.#result || this.#result instanceof Refusal) return;
    const footer = this.element.querySelector(".faf-footer") ?? this.element;
    const { name = "", owner = "" } = valuesOf(footer) as { name?: string; owner?: string };
    const sheets = this.#result.sheets.map((sheet) => ({ ...sheet, name: name.trim() || sheet.name }));
    const { actor, items } = await createSheets(sheets, owner || null);
    await this.close();
    if (!actor) notify("info", t("FAF.Transfer.Import.itemsMade", { made: items.length }));
    const made = actor ?? items[0];
    if (made) await openSheet(made);
  }
}

function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
