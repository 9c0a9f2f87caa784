import type { Operation } from "../shared/protocol.ts";

export type WriteFilter = (operation: Operation, userId: string) => boolean;

export interface HeldWrite {
  /** Resolves when the write has arrived and is being held. */
  reached: Promise<void>;
  /** Lets it go ahead. One that is never released is never made and never answered. */
  release: () => void;
}

interface Trap {
  countdown: number;
  filter: WriteFilter;
  spring: () => Promise<void>;
}

/** The troubles that a test can arrange between clients and the server. */
export class Faults {
  /** Milliseconds for each message to travel, in each direction. Messages never overtake each other. */
  delay: () => number = () => 0;
  #traps: Trap[] = [];

  /** Makes the nth write from now fail, counting only those that pass the filter. */
  failWrite(nth = 1, filter: WriteFilter = () => true): void {
    const spring = (): Promise<void> => Promise.reject(new Error("The server failed to write"));
    this.#traps.push({ countdown: nth, filter, spring });
  }

  holdWrite(nth = 1, filter: WriteFilter = () => true): HeldWrite {
    const held = {} as HeldWrite;
    const released = new Promise<void>((resolve) => (held.release = resolve));
    held.reached = new Promise((arrive) => {
      const spring = (): Promise<void> => {
        arrive();
        return released;
      };
      this.#traps.push({ countdown: nth, filter, spring });
    });
    return held;
  }

  clear(): void {
    this.#traps = [];
    this.delay = () => 0;
  }

  intercept(operation: Operation, userId: string): Promise<void> | undefined {
    for (const trap of this.#traps) if (trap.filter(operation, userId)) trap.countdown -= 1;
    const sprung = this.#traps.find(({ countdown }) => countdown === 0);
    this.#traps = this.#traps.filter(({ countdown }) => countdown > 0);
    return sprung?.spring();
  }
}
