import { Hooks } from "../../core/hooks.ts";
import { byId } from "../dom.ts";

/** The names of the hooks that fire when documents of these kinds change. */
export function changesOf(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => ["create", "update", "delete"].map((action) => action + name));
}

/** A fixed part of the page, drawn anew whenever one of the hooks fires. */
export class Panel {
  readonly element: HTMLElement;
  readonly #draw: (panel: Panel) => void;
  #scheduled = false;

  constructor(
    readonly id: string,
    hooks: string[],
    draw: (panel: Panel) => void,
  ) {
    this.element = byId(id);
    this.#draw = draw;
    for (const hook of hooks) Hooks.on(hook, () => void this.render());
    draw(this);
  }

  async render(): Promise<this> {
    if (this.#scheduled) return this;
    this.#scheduled = true;
    await Promise.resolve();
    this.#scheduled = false;
    this.#draw(this);
    return this;
  }
}
