import type { Data } from "../../shared/data.ts";
import { parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
  root?: boolean;
}

interface PartState {
  focus?: string;
  scrollPositions: [selector: string, top: number][];
}

const within = (part: Element, selector: string): Element | null =>
  selector ? part.querySelector(selector) : part;

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part | undefined> = {};
    #parts: Record<string, HTMLElement | undefined> = {};

    get parts(): Record<string, HTMLElement | undefined> {
      return this.#parts;
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<unknown> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`Part "${partId}" is not a template part of ${this.constructor.name}`);
        await loadTemplates(part.templates ?? []);
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(partId, context, options),
        );
        rendered[partId] = this.#parse(partId, part, html);
      }
      return rendered;
    }

    protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const isRoot = this.#descriptors[partId]?.root;
        const prior = isRoot
          ? content
          : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const state: PartState = { scrollPositions: [] };
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (isRoot) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const live = (this.#parts[partId] = isRoot ? content : fresh);
        if (prior) this._syncPartState(partId, live, prior, state);
        this._attachPartListeners(partId, live, options);
      }
    }

    protected _preSyncPartState(
      partId: string,
      _fresh: HTMLElement,
      prior: HTMLElement,
      state: PartState,
    ): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.localName}[name="${name}"]`;
      const selectors = this.#descriptors[partId]?.scrollable ?? [];
      state.scrollPositions = selectors.map((selector) => [
        selector,
        within(prior, selector)?.scrollTop ?? 0,
      ]);
    }

    protected _syncPartState(
      _partId: string,
      fresh: HTMLElement,
      _prior: HTMLElement,
      state: PartState,
    ): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top] of state.scrollPositions) within(fresh, selector)?.scrollTo({ top });
    }

    protected _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {
      // For subclasses.
    }

    protected override _onClose(options: Data): void {
      super._onClose(options);
      this.#parts = {};
    }

    #parse(partId: string, part: Part, html: string): HTMLElement {
      const holder = parseHTML(html);
      if (part.root) return holder;
      if (holder.children.length !== 1)
        throw new Error(`Template part "${partId}" must render a single HTML element.`);
      const element = holder.firstElementChild as HTMLElement;
      element.dataset.applicationPart = partId;
      element.classList.add(...(part.classes ?? []));
      if (part.id) element.id = `${this.id}-${part.id}`;
      return element;
    }
  };
}
