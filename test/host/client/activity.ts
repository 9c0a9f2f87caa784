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

/** For what usually comes at once, but may be held back for good: it is work in hand only for a moment. */
export function trackedBriefly<T>(work: Promise<T>): Promise<T> {
  const timer = window.setTimeout(() => undefined, SHORT_TIMER);
  return work.finally(() => window.clearTimeout(timer));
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

declare const scheduler: { postTask(task: () => boolean, options: object): Promise<boolean> };

/** `import()` takes several tasks even for a loaded module, and may be untracked. A background task comes after them. */
export async function idle(): Promise<void> {
  const isBusy = (): boolean => tasks + timers.size > 0;
  for (let delay = 0; await scheduler.postTask(isBusy, { priority: "background", delay });) delay = 10;
}
