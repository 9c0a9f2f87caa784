/** What every sheet, screen and dialog does: renders that disturb nothing, guarded actions, tabs and watching. */
import { attempt } from "../../core/refusal.ts";
import { newQueue } from "../../lib/async.ts";
import { isControl, markSubmitted, requireValid, type Control } from "./controls.ts";
import { keepNavigationKeys, onTabKey } from "./keyboard.ts";
import { setMeter, stepMeter } from "./meters.ts";
import { morph, noteEditors } from "./morph.ts";
import { watch, type Watched } from "./watch.ts";

export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
type ClickAction = foundry.applications.api.ApplicationV2.ClickAction;
export type RenderOptions = { isFirstRender: boolean };
export type Tab = foundry.applications.api.ApplicationV2.Tab;
export type Parts = Record<
  string,
  foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart
>;

export interface WindowContext {
  rootId: string;
  isGM: boolean;
  editable: boolean;
}

/** `target` is the element that carries `data-action`. */
type Action<Window> = (this: Window, event: PointerEvent, target: HTMLElement) => unknown;

export type Actions<Window> = Record<string, Action<Window>>;

/** What an action may ask of any of the system's windows. */
export interface AnyWindow {
  readonly subject: Actor | Item | null;
  inTurn(edit: () => unknown): Promise<unknown>;
  guard(target: Element): void;
  close(): Promise<unknown>;
}

const running = new WeakSet<HTMLElement>();

/**
 * Actions for `DEFAULT_OPTIONS`. Each checks that the user may use its button, waits for what they have just typed
 * to be saved, runs once for a double click unless the button has `data-repeats`, and shows a refusal.
 */
export function guarded<Window extends AnyWindow>(actions: Actions<Window>): Record<string, ClickAction> {
  const guard = (action: Action<Window>): ClickAction =>
    function (this: unknown, event, target) {
      const window = this as Window;
      const isRepeat = event.detail > 1 || running.has(target);
      if (isRepeat && !target.hasAttribute("data-repeats")) return;
      running.add(target);
      target.ariaBusy = "true";
      void attempt(async () => {
        window.guard(target);
        await window.inTurn(() => undefined);
        await action.call(window, event, target);
      }).finally(() => {
        running.delete(target);
        target.ariaBusy = null;
      });
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, guard(action)]));
}

type TypedBase = foundry.applications.api.HandlebarsApplicationMixin.Mix<
  typeof foundry.applications.api.ApplicationV2<object>
>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a mixin's type is its class
export function WindowMixin(Application: unknown) {
  const Base = foundry.applications.api.HandlebarsApplicationMixin(
    Application as typeof foundry.applications.api.ApplicationV2,
  ) as unknown as TypedBase;

  return class SystemWindow extends Base {
    static override DEFAULT_OPTIONS: WindowOptions = {
      classes: ["faf"],
      actions: guarded<AnyWindow>({
        setValue(_event, target) {
          return this.inTurn(() => setMeter(target, this.subject, Number(target.dataset.value)));
        },
        stepValue(_event, target) {
          return stepMeter(target, this.subject);
        },
      }),
    };

    /** The kinds of document whose changes re-render this window. */
    protected readonly watched: readonly Watched[] = [];

    /** Runs edits one after another, so that each sees what the last one wrote. */
    readonly inTurn = newQueue();

    #whileOpen = new AbortController();

    /** The document that pips and steppers change when they name no other. */
    get subject(): Actor | Item | null {
      return null;
    }

    /** Throws a refusal if this user may not use the element. */
    guard(_target: Element): void {
      // Anyone may: a request checks its sender.
    }

    /** Foundry only moves a class. The tabs' ARIA states and History come with a render. */
    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      void this.render();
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

    /** Saves a field, and then shows what is stored: a refused or clamped value causes no render of its own. */
    protected async submitField(control: Control, save: () => unknown): Promise<void> {
      try {
        if (isControl(control)) {
          markSubmitted(control);
          requireValid(control);
        }
        this.guard(control);
        await this.inTurn(save);
      } finally {
        void this.inTurn(() => this.render());
      }
    }

    protected override async _prepareContext(options: RenderOptions): Promise<WindowContext> {
      return {
        rootId: this.id,
        isGM: game.user.isGM,
        editable: true,
        ...(await super._prepareContext(options)),
      };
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

    #onChange(control: Control): void {
      if (!control.hasAttribute("data-by-hand")) return void attempt(() => this.onChange(control));
      const value = Number(control.value);
      void attempt(() => this.submitField(control, () => setMeter(control, this.subject, value)));
    }
  };
}

const instances = new Map<unknown, LiveWindow>();

/** A screen or panel that follows the world while it is open. */
export class LiveWindow extends WindowMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { resizable: true } };

  protected override readonly watched: readonly Watched[] = ["Actor", "Item", "Setting"];

  /** Opens this class's one window, or brings it to the front. */
  static async open<Window extends LiveWindow>(this: new () => Window): Promise<Window> {
    const window = (instances.get(this) as Window | undefined) ?? new this();
    instances.set(this, window);
    await window.render({ force: true });
    window.bringToFront();
    return window;
  }
}

type Application = foundry.applications.api.ApplicationV2.Any;

/** Foundry 14 lets a user move a window into a browser window of its own. The typings describe 13. */
interface Detachable {
  element: HTMLElement | null;
  parent?: Application | null;
  renderChild?(child: Application, options: object): Promise<unknown>;
}

/** Opens a window where the user is looking, which may be beside a detached sheet. One that is open stays put. */
export function openInView(application: Application): Promise<unknown> {
  if (application.rendered) return application.render({ force: true });
  const open: Detachable[] = [...foundry.applications.instances.values()];
  const detached = open.find(
    ({ element, parent }) =>
      element && !parent && element.ownerDocument !== document && element.ownerDocument.hasFocus(),
  );
  return detached?.renderChild?.(application, { force: true }) ?? application.render({ force: true });
}
