import type { Watched } from "./watch.ts";
import { WindowMixin } from "./window-mixin.ts";

export type { Actions } from "./window-mixin.ts";

const instances = new Map<unknown, LiveWindow>();

/** A screen or panel that follows the world while it is open. */
export class LiveWindow extends WindowMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = { window: { resizable: true } };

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
