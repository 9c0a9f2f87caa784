import { game } from "../../core/game.ts";
import { asData, type Data } from "../../shared/data.ts";
import { cleanHTML } from "../clean-html.ts";
import { h, icon } from "../dom.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import type { RenderOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => void;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    buttons: [],
  };

  constructor(options: Data = {}) {
    super(options);
    if (this.#buttons.length === 0) throw new Error("You must define at least one entry in config.buttons");
  }

  static wait({ rejectClose = false, render, ...config }: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...config, submit: resolve });
      dialog.addEventListener("close", () =>
        rejectClose ? reject(new Error("Dialog was dismissed")) : resolve(null),
      );
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...config }: DialogConfig = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...asData(yes) },
      { action: "no", label: "No", default: true, callback: () => false, ...asData(no) },
    ];
    return this.wait({ ...config, buttons });
  }

  static prompt({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    return this.wait({
      ...config,
      buttons: [{ action: "ok", label: "Confirm", default: true, ...asData(ok) }],
    });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...asData(ok) } });
  }

  get #buttons(): DialogButton[] {
    return this.options.buttons as DialogButton[];
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    const { content = "" } = this.options as { content?: string | HTMLElement };
    const body = h("div", { class: "dialog-content standard-form" });
    body.innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const buttons = this.#buttons.map(({ action, label, icon: glyph, default: autofocus }) =>
      h(
        "button",
        { type: "submit", "data-action": action, autofocus },
        glyph && icon(glyph),
        game.i18n.localize(label),
      ),
    );
    const onsubmit = (event: SubmitEvent): void => void this.#answer(event);
    return Promise.resolve(
      h("form", { class: "dialog-form", onsubmit }, body, h("footer", { class: "form-footer" }, ...buttons)),
    );
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const element = this.element as HTMLDialogElement;
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
    if (this.options.modal) element.showModal();
    else element.show();
  }

  async #answer(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const pressed = event.submitter as HTMLButtonElement;
    const chosen = this.#buttons.find(({ action }) => action === pressed.dataset.action);
    const result = (await chosen?.callback?.(event, pressed, this)) ?? chosen?.action;
    await (this.options.submit as ((result: unknown) => unknown) | undefined)?.(result);
    await this.close({ submitted: true });
  }
}
