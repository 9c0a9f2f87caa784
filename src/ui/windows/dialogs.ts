import { attempt, Refusal } from "../../core/refusal.ts";
import { templatePath, type GameId } from "../../core/system.ts";
import { isControl, requireValid, valuesOf } from "./controls.ts";
import { closeOnEscape } from "./keyboard.ts";
import { watch, type Watched } from "./watch.ts";
import {
  guarded,
  openInView,
  WindowMixin,
  type Actions,
  type AnyWindow,
  type Parts,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "./window.ts";

/** All text is finished text, not keys. */
interface DialogSpec {
  title: string;
  /** The label of the button that answers. */
  submit: string;
  /** The label of the other button, if it is not Cancel. */
  cancel?: string;
  game?: GameId | undefined;
  icon?: string;
  danger?: boolean;
  width?: number;
}

export interface FormSpec<Values> extends DialogSpec {
  /** As for `templatePath`. It has one root element and no `<form>`. */
  template: string;
  /** A function is called again on every change, with the form's values; the first time there are none. */
  context: Record<string, unknown> | ((values: Values | undefined) => object | Promise<object>);
  /** The kinds of document whose changes call `context` again, for a dialog that tells of play that may go on. */
  follows?: Watched[];
  /** For the template's own buttons, and `cancel`. */
  actions?: Actions<AnyWindow>;
  /** Returns what is wrong, or throws a refusal. The dialog then stays open and says so. */
  validate?: (values: Values) => string | null | undefined;
  /** Does what the form is for, before it closes. After a refusal, or if this gives false, it stays as it was filled in. */
  act?: (values: Values) => unknown;
}

/** Resolves to the form's values by name, or to null if the user backs out. */
export function askForm<Values>(spec: FormSpec<Values>): Promise<Values | null> {
  return new Promise((resolve, reject) => {
    openInView(new FormDialog(spec, resolve)).catch(reject);
  });
}

export async function askConfirm(spec: DialogSpec & { text: string; lines?: string[] }): Promise<boolean> {
  const { text, lines } = spec;
  return (await askForm({ ...spec, template: "ui/windows/confirm", context: { text, lines } })) !== null;
}

interface DialogContext extends WindowContext {
  dialog: Pick<DialogSpec, "submit" | "cancel" | "icon" | "danger"> & { problem: string };
}

/** The window behind `askForm`. */
class FormDialog<Values> extends WindowMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["faf-dialog"],
    actions: guarded<AnyWindow>({
      cancel() {
        return this.close();
      },
    }),
  };

  static override PARTS = {
    body: { template: templatePath("ui/windows/confirm") },
    footer: { template: templatePath("ui/windows/dialog-footer") },
  };

  readonly #spec: FormSpec<Values>;
  readonly #answer: (values: Values | null) => void;
  readonly #opener = document.activeElement as HTMLElement | null;
  #values: Values | undefined;
  #problem = "";
  #isActing = false;

  constructor(spec: FormSpec<Values>, answer: (values: Values | null) => void) {
    super({
      classes: spec.game ? [`faf-${spec.game}`] : [],
      position: { width: spec.width ?? 420 },
      actions: guarded(spec.actions ?? {}),
    });
    this.#spec = spec;
    this.#answer = answer;
  }

  override get title(): string {
    return this.#spec.title;
  }

  protected override _configureRenderParts(): Parts {
    const body = { template: templatePath(this.#spec.template), classes: ["faf-pane"] };
    return { body, footer: { ...FormDialog.PARTS.footer } };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<DialogContext> {
    const { context, submit, cancel, icon = "fa-check", danger } = this.#spec;
    const own: unknown = typeof context === "function" ? await context(this.#values) : context;
    return {
      ...(await super._prepareContext(options)),
      ...(own as object),
      dialog: { submit, cancel, icon, danger, problem: this.#problem },
    };
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    const form = this.element as HTMLFormElement;
    // The browser's own messages would be in its language, not the user's.
    form.noValidate = true;
    form.addEventListener("input", () => this.#onInput(), { signal });
    watch(
      this.#spec.follows ?? [],
      () => true,
      () => this.#follow(),
      signal,
    );
    closeOnEscape(this, signal);
    const first = form.querySelector<HTMLElement>(
      ".faf-pane :is(input:not([type=radio]), input:checked, select, textarea):enabled",
    );
    (first ?? form.querySelector<HTMLElement>("[type=submit]"))?.focus();
    if (first?.matches("[type=text], [type=number]")) (first as HTMLInputElement).select();
  }

  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    if (this.#isActing) return;
    const values = this.#read();
    this.#problem = this.#problemWith(values);
    const isDone = !this.#problem && (await attempt(() => this.#act(values)));
    if (isDone) this.#answer(values);
    if (this.rendered) await (isDone ? this.close() : this.render());
  }

  async #act(values: Values): Promise<boolean> {
    const { element } = this;
    this.#isActing = true;
    element.ariaBusy = "true";
    try {
      return (await this.#spec.act?.(values)) !== false;
    } catch (error) {
      // A dialog that was closed meanwhile has nowhere to say it.
      if (!(error instanceof Refusal) || !this.rendered) throw error;
      this.#problem = error.message;
      return false;
    } finally {
      this.#isActing = false;
      element.ariaBusy = null;
    }
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#answer(null);
    // Unless the answer has already opened something else.
    if (document.activeElement === document.body) this.#opener?.focus();
  }

  #read(): Values {
    this.#values = valuesOf(this.element) as Values;
    return this.#values;
  }

  /** A problem is named on submitting, and from then on follows the form until it is mended. */
  #onInput(): void {
    const values = this.#read();
    if (this.#problem) this.#problem = this.#problemWith(values);
    void this.render();
  }

  /** What the dialog's own answer changes is not news. */
  #follow(): void {
    if (this.#isActing) return;
    this.#read();
    void this.render();
  }

  #problemWith(values: Values): string {
    try {
      [...this.element.querySelectorAll("[name]")].filter(isControl).forEach(requireValid);
      return this.#spec.validate?.(values) ?? "";
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }
}
