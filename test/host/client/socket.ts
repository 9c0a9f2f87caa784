import { swallowing } from "../core/runtime.ts";
import type { Connection } from "./connection.ts";

type Listener = (data: unknown, senderId: string) => unknown;

/** `game.socket`. */
export class Socket {
  readonly #listeners = new Map<string, Listener[]>();
  readonly #connection: Pick<Connection, "send">;

  constructor(connection: Pick<Connection, "send">) {
    this.#connection = connection;
  }

  on(channel: string, listener: Listener): this {
    this.#listeners.set(channel, [...(this.#listeners.get(channel) ?? []), listener]);
    return this;
  }

  off(channel: string, listener: Listener): this {
    this.#listeners.set(channel, this.#listeners.get(channel)?.filter((each) => each !== listener) ?? []);
    return this;
  }

  emit(channel: string, data: unknown, { recipients }: { recipients?: string[] } = {}): this {
    this.#connection.send({ kind: "emit", channel, data, recipients });
    return this;
  }

  hostDeliver(channel: string, data: unknown, senderId: string): void {
    for (const listener of this.#listeners.get(channel) ?? [])
      swallowing(channel, () => listener(data, senderId));
  }
}
