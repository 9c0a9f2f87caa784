import type { Traffic } from "./protocol.ts";

export interface Notice {
  level: string;
  text: string;
}

export interface Animation {
  messageId: string | null;
  faces: number[];
}

/** `host` in a page: what a test can do that a user cannot. */
export interface HostControls {
  /** What Foundry would have logged or swallowed, deprecations included. */
  errors: string[];
  notifications: Notice[];
  /** What Dice So Nice would have shown to this user. */
  animations: Animation[];
  /** Keeps the dice that Dice So Nice throws from now on in the air, until `landDice`. */
  holdDice: () => void;
  landDice: () => void;
  /** Fixes the next dice faces: −1, 0 or 1 for Fate dice. */
  queueFaces: (faces: number[]) => void;
  /**
   * Resolves, once the page has nothing left to do, to its count of messages. Rejects after `patience` ms.
   * With `replies: false`, it does not wait for the server to answer a write.
   */
  idle: (options?: { patience?: number; replies?: boolean }) => Promise<Traffic>;
}
