import { game } from "../../core/game.ts";
import { asData, type Data } from "../../shared/data.ts";
import { type ApplicationOptions, BASE_OPTIONS, classChain, type HeaderControl } from "./options.ts";
import { mergeOptions, type Position, type RenderOptions } from "./options.ts";

interface TabGroup {
  tabs: { id: string; label?: string }[];
  initial?: string;
  labelPrefix?: string;
}

let lastId = 0;

/** An application's options and the steps that subclasses override. `ApplicationV2` runs them. */
export abstract class ApplicationBase extends EventTarget {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, TabGroup | undefined> = {};

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | undefined> = {};

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  protected _initializeApplicationOptions(options: Data): ApplicationOptions {
    const owners = classChain(this).filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"));
    const layers = [...owners.reverse().map((type) => type.DEFAULT_OPTIONS), options];
    const merged = layers.reduce(mergeOptions, { uniqueId: String(++lastId) }) as ApplicationOptions;
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  protected _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  protected _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  protected _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationBase).TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  protected _prepareTabs(group: string): Data {
    const {
      tabs = [],
      initial,
      labelPrefix,
    } = (this.constructor as typeof ApplicationBase).TABS[group] ?? {};
    const chosen = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map((tab) => {
      const active = tab.id === chosen;
      const label = labelPrefix && `${labelPrefix}.${tab.id}`;
      return [tab.id, { label, ...tab, group, active, cssClass: active ? "active" : "" }] as const;
    });
    return asData(Object.fromEntries(prepared));
  }

  protected _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  protected _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(
      `${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML`,
    );
  }

  protected _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(result as Node);
  }

  protected _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _preRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _postRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }

  protected _preClose(_options: Data): Promise<void> {
    return Promise.resolve();
  }

  protected _onClose(_options: Data): void {
    // For subclasses.
  }

  protected _onClickAction(_event: PointerEvent, _target: HTMLElement): void {
    // For subclasses: a click on an action that `options.actions` does not list.
  }
}
