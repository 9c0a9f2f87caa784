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

/** `KeyboardManager#hasFocus`, as the typings describe it. No binding runs while it holds. */
function hasFocus(): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  const { keyboardFocus } = focused.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return focused.isContentEditable || focused.matches("input, select, textarea, form button");
}

/** Core binds Tab, Space and the arrows (foundryvtt issue 8654). The host's own sidebar and map are left usable. */
function isTakenByCore({ code }: KeyboardEvent): boolean {
  return (
    /^(Tab|Space|Arrow)/.test(code) &&
    Boolean(document.activeElement?.closest(".application, .message-content"))
  );
}

/** Escape closes every window, a digit runs its hotbar slot, and T targets the token under the pointer. */
function runCoreBinding({ code }: KeyboardEvent): void {
  if (code === "Escape") for (const app of instances.values()) if (app.hasFrame) void app.close();
  const press = (selector: string): void => document.querySelector<HTMLElement>(selector)?.click();
  if (code.startsWith("Digit")) press(`#hotbar [data-slot="${code === "Digit0" ? "10" : code.slice(-1)}"]`);
  if (code === "KeyT") press('#board .token:hover [aria-label="Target"]');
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
    if (!game.ready || hasFocus()) return;
    if (isTakenByCore(event)) event.preventDefault();
    runCoreBinding(event);
    for (const [id, { editable = [], uneditable = [], restricted, onDown }] of this.actions) {
      const isBound = [...editable, ...uneditable].some((binding) => matches(binding, event));
      if (!isBound || (restricted && !game.user.isGM)) continue;
      if (swallowing(`The keybinding ${id}`, () => onDown?.({ event, key: event.code })))
        event.preventDefault();
    }
  }
}
