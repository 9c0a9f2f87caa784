import { Hooks } from "../../core/hooks.ts";
import { reportError, runtime } from "../../core/runtime.ts";
import { type Data, messageOf } from "../../shared/data.ts";
import { tracked } from "../activity.ts";
import { h } from "../dom.ts";
import { notifications } from "../ui/notifications.ts";
import { ApplicationBase } from "./application-base.ts";
import { closePopup, detachControls, runDetachAction } from "./detach.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, type Frame, showControls } from "./frame.ts";
import { classChain, type FormConfig, type Position, type RenderOptions } from "./options.ts";
import { instances, place, raise, withdraw } from "./window-stack.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export class ApplicationV2 extends ApplicationBase {
  static RENDER_STATES = STATES;

  hostDocument = document;

  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  /** Null while the application is closed, though the typings do not say so either. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.options.tag === "form" ? (this.#element as HTMLFormElement | null) : null;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...legacy, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      const element = this.#element;
      if (!element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      closePopup(this);
      withdraw(element);
      element.remove();
      instances.delete(this.id);
      [this.#element, this.#frame, this.#state] = [null, undefined, STATES.CLOSED];
      this._onClose(options);
      this.#announce("close");
    });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (!this.#element || !this.options.window.positioned) return this.position;
    return Object.assign(this.position, place(this.#element, this.position));
  }

  bringToFront(): void {
    if (this.hasFrame) raise(this.element);
  }

  changeTab(tab: string, group: string): void {
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const each of this.element.querySelectorAll<HTMLElement>(`[data-group="${group}"][data-tab]`)) {
      each.classList.toggle("active", each.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  async submit(): Promise<void> {
    const { form } = this;
    if (!form) throw new Error(`${this.constructor.name} does not have a top-level form`);
    await this.options.form.handler?.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }

  protected _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return Promise.resolve(element);
  }

  protected _insertElement(element: HTMLElement): void {
    document.getElementById(element.id)?.remove();
    this.hostDocument.body.append(element);
  }

  protected _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "contextmenu"])
      element.addEventListener(type, (event) => this.#onClick(event as PointerEvent));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  protected _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      reportError(error, "Submitting a form");
      notifications.error(messageOf(error));
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  #inTurn(work: () => Promise<void>): Promise<this> {
    const done = tracked(this.#queue.then(work));
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      notifications.warn(messageOf(error));
      return false;
    }
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((first && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (first) await this._onFirstRender(context, options);
    if (first || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    const before = this.#state;
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      // Moving between windows repeats the render steps and keeps the parts.
      if (!options.hostMoved) {
        this._replaceHTML(
          await this._renderHTML(context, options),
          this.#frame?.content ?? this.element,
          options,
        );
      }
    } catch (error) {
      this.#state = before;
      if (options.isFirstRender) this.#element = null;
      throw new Error(`Failed to render Application "${this.id}": ${messageOf(error)}`, { cause: error });
    }
    if (options.isFirstRender) this._insertElement(this.element);
    instances.set(this.id, this);
    this.#updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  #updateFrame({ window: changes }: RenderOptions): void {
    if (!this.#frame) return;
    if (changes?.title !== undefined) this.#frame.title.textContent = changes.title;
    const controls = [
      ...this._getHeaderControls(),
      ...(runtime.generation >= 14 ? detachControls(this) : []),
    ];
    showControls(this, this.#frame, controls);
  }

  #announce(event: string, ...details: unknown[]): void {
    for (const { name } of classChain(this)) Hooks.callAll(event + name, this, ...details);
    this.dispatchEvent(new Event(event));
  }

  #onClick(event: PointerEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const { action = "", tab = "", group = "" } = target?.dataset ?? {};
    const menu = this.#frame?.controlsDropdown;
    if (menu) menu.hidden = action !== "toggleControls" || !menu.hidden;
    if (!target || action === "toggleControls" || runDetachAction(this, action)) return;
    const listed = this.options.actions[action];
    const { handler, buttons } =
      typeof listed === "function" ? { handler: listed, buttons: [0] } : (listed ?? {});
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (!handler) this._onClickAction(event, target);
    else if (buttons?.includes(event.button)) handler.call(this, event, target);
  }
}
