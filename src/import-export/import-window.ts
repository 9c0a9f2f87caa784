import { t } from "../core/i18n.ts";
import { notify, Refusal } from "../core/refusal.ts";
import { templatePath } from "../core/system.ts";
import { openSheet } from "../ui/sheets/items.ts";
import { markSubmitted, valuesOf, type Control } from "../ui/windows/controls.ts";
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
import { placedPieces, previewOf } from "./preview.ts";
import { isChosen, type Correction, type Piece, type Role } from "./text/pieces.ts";

const TYPING_PAUSE = 200;

/** The text on one side, and on the other what would be made of it. */
export class ImportWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["faf-import"],
    position: { width: 1040, height: 720 },
    actions: guarded<ImportWindow>({
      pickFile() {
        return this.element.querySelector<HTMLElement>("[type=file]")?.click();
      },
      showSource(_event, target) {
        this.#focusPiece(parseInt(target.dataset.pieces ?? ""));
      },
      confirm(_event, target) {
        return this.#correct(Number(target.dataset.key), "confirm");
      },
      join(_event, target) {
        return this.#correct(Number(target.dataset.key), "join");
      },
      async undo() {
        this.#corrections.pop();
        await this.#read();
        if (this.#corrections.length === 0) this.#focusPiece(0);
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
  #corrections: Correction[] = [];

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
    const context = { ...(await super._prepareContext(options)), corrections: this.#corrections.length };
    if (!result || result instanceof Refusal) return { ...context, problem: result?.message };
    const { sheets } = result;
    const players = game.users.filter((user) => !user.isGM);
    return {
      ...context,
      ...previewOf(result.reading, await loadGameForms()),
      givenName: sheets.length === 1 ? sheets[0]?.name : undefined,
      owners: sheets.some(isActorSheet) && [
        { value: "", label: t("FAF.Transfer.Import.nobody") },
        ...players.map(({ id, name }) => ({ value: id, label: name })),
      ],
    };
  }

  protected override async onChange(control: Control): Promise<void> {
    if (control.name === "role") {
      markSubmitted(control);
      const role = control.value as Piece["role"];
      return isChosen(role) ? this.#correct(Number(control.dataset.key), role) : undefined;
    }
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
    for (const type of ["pointerover", "focusin"])
      this.element.addEventListener(type, (event) => this.#pointAt(event.target as Element), { signal });
    this.#box?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    [this.#text, this.#result, this.#corrections] = ["", undefined, []];
  }

  /** Lights up a field and the pieces that it came from, and brings the other side into view. */
  #pointAt(target: Element): void {
    const pointed = target.closest<HTMLElement>("[data-pieces]");
    const indicesOf = (element: HTMLElement | null): string[] => element?.dataset.pieces?.match(/\d+/g) ?? [];
    const wanted = indicesOf(pointed);
    const isRow = (element: Element | null): boolean => element?.matches(".faf-piece") ?? false;
    const linked = [...this.element.querySelectorAll<HTMLElement>("[data-pieces]")].filter((element) => {
      const isLinked =
        isRow(element) !== isRow(pointed) && indicesOf(element).some((index) => wanted.includes(index));
      element.classList.toggle("is-pointed", isLinked || (element === pointed && wanted.length > 0));
      return isLinked;
    });
    linked
      .findLast((element) => !element.closest(".faf-import__warnings"))
      ?.scrollIntoView({ block: "nearest" });
  }

  #focusPiece(index: number): void {
    this.element.querySelector<HTMLElement>(`.faf-piece [name=role][data-key="${index}"]`)?.focus();
  }

  async #correct(index: number, how: Role | "confirm" | "join"): Promise<void> {
    const placed = (): ReturnType<typeof placedPieces> =>
      this.#result && !(this.#result instanceof Refusal) ? placedPieces(this.#result.reading) : [];
    const { [index - 1]: above, [index]: own } = placed();
    const [kept, from] = (how === "join" ? above : own) ?? [];
    if (!own || !kept || !from) return;
    const role = how === "join" || how === "confirm" ? (isChosen(kept.role) ? kept.role : undefined) : how;
    // A secret that is joined to open text takes that text with it.
    if (how === "join")
      this.#corrections.push({
        place: own[1],
        joinTo: from,
        role: own[0].role === "gmNotes" ? "gmNotes" : role,
      });
    else if (role) this.#corrections.push({ place: own[1], role });
    await this.#read();
    // A correction may add a row or take one away, and the focus stays with its words.
    const moved = placed().findIndex(
      ([{ text }], at) => Math.abs(at - index) <= 2 && text.includes(own[0].text),
    );
    this.#focusPiece(moved < 0 ? index : moved);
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
    else if (box) [box.value, this.#corrections] = [text, []];
    await (text instanceof Refusal ? this.render() : this.#read({ evenIfBlank: true }));
  }

  #read({ evenIfBlank = false } = {}): Promise<unknown> {
    const text = this.#box?.value ?? "";
    return this.inTurn(async () => {
      this.#result =
        evenIfBlank || text.trim() ? await understand(text, this.#corrections).catch(keepRefusal) : undefined;
      this.#text = text;
      if (!text.trim()) this.#corrections = [];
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
    const { actors, items } = await createSheets(sheets, owner || null);
    await this.close();
    if (actors.length > 1) notify("info", t("FAF.Transfer.Import.actorsMade", { made: actors.length }));
    if (items.length > 0) notify("info", t("FAF.Transfer.Import.itemsMade", { made: items.length }));
    const made = actors[0] ?? items[0];
    if (made) await openSheet(made);
  }
}

function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
