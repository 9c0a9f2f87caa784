import { swallowing } from "../core/runtime.ts";
import { game } from "../core/game.ts";
import { instances } from "./apps/window-stack.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?: (context: object) => unknown;
}

function matches({ key, modifiers = [] }: Binding, event: KeyboardEvent): boolean {
  const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
  return (
    key === event.code && Object.entries(held).every(([name, down]) => down === modifiers.includes(name))
  );
}

/**
 * Core binds Tab and Space, and of all buttons spares only those in a form (`KeyboardManager#hasFocus` in the
 * typings, and foundryvtt issue 8654). The host's own sidebar and map are left usable.
 */
function takenByCore({ code }: KeyboardEvent): boolean {
  const focused = document.activeElement;
  if (!focused?.closest(".application") || focused.matches("form button")) return false;
  return code === "Tab" || code === "Space";
}

export class ClientKeybindings {
  readonly actions = new Map<string, KeyAction>();
  #initialized = false;

  register(namespace: string, action: string, config: KeyAction): void {
    if (this.#initialized) throw new Error("A keybinding cannot be registered after the init hook");
    this.actions.set(`${namespace}.${action}`, config);
  }

  initialize(): void {
    this.#initialized = true;
    window.addEventListener("keydown", (event) => this.#onKey(event));
  }

  #onKey(event: KeyboardEvent): void {
    const isTyping = document.activeElement?.matches("input, select, textarea, [contenteditable=true]");
    if (!game.ready || isTyping) return;
    if (takenByCore(event)) event.preventDefault();
    if (event.code === "Escape") for (const app of instances.values()) if (app.hasFrame) void app.close();
    for (const [id, { editable = [], uneditable = [], restricted, onDown }] of this.actions) {
      const isBound = [...editable, ...uneditable].some((binding) => matches(binding, event));
      if (!isBound || (restricted && !game.user.isGM)) continue;
      if (swallowing(`The keybinding ${id}`, () => onDown?.({ event, key: event.code })))
        event.preventDefault();
    }
  }
}
