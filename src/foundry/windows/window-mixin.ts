import { attempt } from "../refusal.ts";
import { newQueue } from "../wait.ts";
import { setMeter, stepMeter } from "./by-hand.ts";
import { isControl, markSubmitted, requireValid, type Control } from "./controls.ts";
import { keepNavigationKeys } from "./keys.ts";
import { morph, noteEditors } from "./morph.ts";
import { onTabKey, type Page } from "./tabs.ts";
import { watch, type Watched } from "./watch.ts";

/** `target` is the element that carries `data-action`. */
export type Action = (target: HTMLElement, event: PointerEvent) => unknown;
export type Actions = Record<string, Action>;

type TypedBase = foundry.applications.api.HandlebarsApplicationMixin.Mix<
  typeof foundry.applications.api.ApplicationV2<object>
>;

/** What every sheet, screen and dialog does: renders that disturb nothing, actions, pages and watching. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a mixin's type is its class
export function WindowMixin(Application: unknown) {
  const Base = foundry.applications.api.HandlebarsApplicationMixin(
    Application as typeof foundry.applications.api.ApplicationV2,
  ) as unknown as TypedBase;

  return class SystemWindow extends Base {
    static override DEFAULT_OPTIONS: object = { classes: ["faf"] };

    /** The kinds of document whose changes re-render this window. */
    protected readonly watched: readonly Watched[] = [];

    /** The id of the chosen page. Set it before a render to turn to that page. */
    page = "";

    /** Runs edits one after another, so that each sees what the last one wrote. */
    readonly inTurn = newQueue();

    #whileOpen = new AbortController();
    readonly #running = new WeakSet<HTMLElement>();

    /** What the template needs. */
    protected context(): object | Promise<object> {
      return {};
    }

    protected pages(): Page[] {
      return [];
    }

    protected actions(): Actions {
      return {
        showPage: ({ dataset }) => {
          this.page = dataset.key ?? "";
          return this.render();
        },
        setValue: (target) => this.#setMeter(target, Number(target.dataset.value)),
        stepValue: (target) => this.inTurn(() => stepMeter(target, this.subject)),
      };
    }

    /** Narrows `watched` to the documents that matter. */
    protected concerns(_document: object): boolean {
      return true;
    }

    /** The user has changed a field. */
    protected onChange(_control: Control): unknown {
      return undefined;
    }

    /** Adds listeners to `this.element`. Give each the signal, which aborts on closing. */
    protected listen(signal: AbortSignal): void {
      this.element.addEventListener("keydown", onTabKey, { signal });
      this.element.addEventListener("keydown", keepNavigationKeys, { signal });
      this.element.addEventListener("change", (event) => this.#onChange(event.target as Control), { signal });
    }

    /** The document that pips and steppers change when they name no other. */
    protected get subject(): Actor | Item | null {
      return null;
    }

    /** Throws a refusal if this user may not use the element. */
    protected guard(_target: Element): void {
      // Anyone may: a request checks its sender.
    }

    /** Saves a field, and then shows what is stored: a refused or clamped value causes no render of its own. */
    protected async submitField(control: Control, save: () => unknown): Promise<void> {
      try {
        if (isControl(control)) {
          markSubmitted(control);
          requireValid(control);
        }
        this.guard(control);
        await save();
      } finally {
        void this.inTurn(() => this.render());
      }
    }

    protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<object> {
      const pages = this.pages();
      if (!pages.some(({ id }) => id === this.page)) this.page = pages[0]?.id ?? "";
      const shared = { rootId: this.id, isGM: game.user.isGM, editable: true, pages, page: this.page };
      return { ...shared, ...(await super._prepareContext(options)), ...(await this.fullContext()) };
    }

    /** Lets a base class add to `context()` without each subclass calling `super`. */
    protected async fullContext(): Promise<object> {
      return this.context();
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ): void {
      Object.values(result).forEach(noteEditors);
      const parts = Object.entries(result).map(([id, fresh]) => ({ live: this.parts[id], fresh }));
      if (!parts.every(({ live }) => live && content.contains(live)))
        super._replaceHTML(result, content, options);
      else for (const { live, fresh } of parts) if (live) morph(live, fresh);
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.#whileOpen.abort();
      this.#whileOpen = new AbortController();
      const { signal } = this.#whileOpen;
      this.listen(signal);
      watch(
        this.watched,
        (document) => this.concerns(document),
        () => void this.render(),
        signal,
      );
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      this.#whileOpen.abort();
    }

    protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
      // Foundry sends right clicks here too.
      if (event.type !== "click") return;
      const action = this.actions()[target.dataset.action ?? ""];
      const isRepeat = event.detail > 1 || this.#running.has(target);
      if (!action || (isRepeat && !target.hasAttribute("data-repeats"))) return;
      this.#running.add(target);
      void attempt(async () => {
        this.guard(target);
        // A click straight after typing acts on what was typed.
        await this.inTurn(() => undefined);
        await action(target, event);
      }).finally(() => this.#running.delete(target));
    }

    #onChange(control: Control): void {
      if (!control.hasAttribute("data-by-hand")) return void attempt(() => this.onChange(control));
      const value = Number(control.value);
      void attempt(() => this.submitField(control, () => this.#setMeter(control, value)));
    }

    #setMeter(control: Element, value: number): Promise<unknown> {
      return this.inTurn(() => setMeter(control, this.subject, value));
    }
  };
}
