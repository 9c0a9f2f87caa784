import { swallowing } from "./runtime.ts";

type Listener = (...args: never[]) => unknown;

interface Registration {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = {};
let lastId = 0;

// A listener's promise is never awaited, and its exception never reaches the caller.
function run({ hook, id, fn, once }: Registration, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  return swallowing(`Error in a "${hook}" hook`, () => fn(...(args as never[])));
}

export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: number | Listener): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },

  callAll(hook: string, ...args: unknown[]): boolean {
    for (const registration of events[hook] ?? []) run(registration, args);
    return true;
  },

  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((registration) => run(registration, args) !== false);
  },
};
