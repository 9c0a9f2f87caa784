import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { ClientMessage, ServerMessage, Traffic } from "../shared/protocol.ts";

/** One direction of a connection: late when asked to be, but always in order. */
class Lane {
  waiting = 0;
  #last = Promise.resolve();

  carry(delay: number, deliver: () => void): void {
    if (delay === 0 && this.waiting === 0) return deliver();
    this.waiting += 1;
    this.#last = Promise.all([this.#last, sleep(delay)]).then(() => {
      this.waiting -= 1;
      deliver();
    });
  }
}

/** The connection to one page. */
export class Link {
  readonly traffic: Traffic = { toServer: 0, toPage: 0 };
  readonly #up = new Lane();
  readonly #down = new Lane();

  constructor(
    readonly userId: string,
    private readonly socket: WebSocket,
    private readonly delay: () => number,
  ) {}

  get busy(): boolean {
    return this.#up.waiting + this.#down.waiting > 0;
  }

  listen(onMessage: (message: ClientMessage) => void, onClose: () => void): void {
    this.socket.on("message", (data: Buffer) => {
      this.traffic.toServer += 1;
      const message = parse(data);
      if (message) this.#up.carry(this.delay(), () => onMessage(message));
      else this.socket.close();
    });
    this.socket.on("error", () => this.socket.terminate());
    this.socket.on("close", () => this.#up.carry(0, onClose));
  }

  send(message: ServerMessage): void {
    const json = JSON.stringify(message);
    this.traffic.toPage += 1;
    this.#down.carry(this.delay(), () => this.socket.send(json));
  }
}

function parse(data: Buffer): ClientMessage | null {
  try {
    return JSON.parse(data.toString()) as ClientMessage | null;
  } catch {
    return null;
  }
}
