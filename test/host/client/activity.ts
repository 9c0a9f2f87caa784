/** A longer timer is taken for a timeout, which nobody waits out. */
const SHORT_TIMER = 300;

const nativeTimeout = window.setTimeout.bind(window);
const timers = new Set<number>();
let tasks = 0;

export async function tracked<T>(work: Promise<T>): Promise<T> {
  tasks += 1;
  try {
    return await work;
  } finally {
    tasks -= 1;
  }
}

/** Debounced work counts as work in hand. */
export function trackShortTimers(): void {
  const nativeClear = window.clearTimeout.bind(window);
  const setTimeout = (callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number => {
    const id = nativeTimeout(() => {
      timers.delete(id);
      callback(...args);
    }, delay);
    if (delay <= SHORT_TIMER) timers.add(id);
    return id;
  };
  const clearTimeout = (id: number): void => {
    timers.delete(id);
    nativeClear(id);
  };
  Object.assign(window, { setTimeout, clearTimeout });
}

export async function idle(): Promise<void> {
  do await new Promise((resolve) => nativeTimeout(resolve, 4));
  while (tasks + timers.size > 0);
}
