/** Knows what work a page has in hand, so that a test can wait for its end before saying that nothing happened. */

const native = {
  setTimeout: window.setTimeout.bind(window),
  setInterval: window.setInterval.bind(window),
  clearTimeout: window.clearTimeout.bind(window),
  requestAnimationFrame: window.requestAnimationFrame.bind(window),
  cancelAnimationFrame: window.cancelAnimationFrame.bind(window),
  fetch: window.fetch.bind(window),
};

/** What is pending, with the words for it in an error. */
const pending = new Map<unknown, string>();

export function tracked<T>(work: Promise<T>, description = "a render"): Promise<T> {
  const key = Symbol();
  pending.set(key, description);
  return work.finally(() => pending.delete(key));
}

/** For the host's own decoration, which no test waits for. */
export const untrackedTimeout = native.setTimeout;

/** Every timer counts, however long, until it has run or is cleared. So does every frame and fetch. */
export function trackActivity(): void {
  type Callback = (...args: unknown[]) => void;
  const clearTimer = (id: number): void => {
    pending.delete(`timer ${String(id)}`);
    native.clearTimeout(id);
  };
  Object.assign(window, {
    setTimeout(callback: Callback, delay = 0, ...args: unknown[]): number {
      const id = native.setTimeout(() => {
        clearTimer(id);
        callback(...args);
      }, delay);
      pending.set(`timer ${String(id)}`, `a timer of ${String(delay)} ms`);
      return id;
    },
    setInterval(callback: Callback, delay = 0, ...args: unknown[]): number {
      const id = native.setInterval(callback, delay, ...args);
      pending.set(`timer ${String(id)}`, `an interval of ${String(delay)} ms`);
      return id;
    },
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    requestAnimationFrame(callback: FrameRequestCallback): number {
      const id = native.requestAnimationFrame((time) => {
        pending.delete(`frame ${String(id)}`);
        callback(time);
      });
      pending.set(`frame ${String(id)}`, "an animation frame");
      return id;
    },
    cancelAnimationFrame(id: number): void {
      pending.delete(`frame ${String(id)}`);
      native.cancelAnimationFrame(id);
    },
    fetch: (...args: Parameters<typeof fetch>) => tracked(native.fetch(...args), "a fetch"),
  });
}

declare const scheduler: { postTask<T>(task: () => T, options: object): Promise<T> };

/** Resolves once nothing is pending, here or in `alsoPending`. Rejects, naming what is, after `patience` ms. */
export async function idle(patience: number, alsoPending: () => string[]): Promise<void> {
  const deadline = performance.now() + patience;
  const list = (): string[] => [...pending.values(), ...alsoPending()];
  for (let delay = 0; ; delay = 10) {
    // A background task runs after whatever else is queued, such as the steps of an `import()` of a loaded module.
    const work = await scheduler.postTask(list, { priority: "background", delay });
    if (work.length === 0) return;
    if (performance.now() > deadline) throw new Error(`The page is still waiting for ${work.join(", ")}`);
  }
}
