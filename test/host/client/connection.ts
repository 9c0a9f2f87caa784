import { reportError, swallowing } from "../core/runtime.ts";
import type { ClientMessage, ServerMessage, Traffic, Welcome } from "../shared/protocol.ts";

type Question = { kind: "write" | "readPack" } & Record<string, unknown>;

export class Connection {
  readonly traffic: Traffic = { toServer: 0, toPage: 0 };
  readonly welcome: Promise<Welcome>;
  readonly #socket: WebSocket;
  readonly #asked = new Map<number, (reply: { result?: unknown; error?: string }) => void>();
  readonly #early: ServerMessage[] = [];
  #handle: (message: ServerMessage) => void = (message) => this.#early.push(message);

  constructor(user: string, onLost: () => void) {
    const query = new URLSearchParams({ user, lang: document.documentElement.lang });
    this.#socket = new WebSocket(`ws://${location.host}/?${query.toString()}`);
    this.#socket.addEventListener("close", onLost);
    this.welcome = new Promise((resolve) => {
      this.#socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
        this.traffic.toPage += 1;
        const message = JSON.parse(data) as ServerMessage;
        if (message.kind === "welcome") resolve(message.welcome);
        else if (message.kind === "reply") this.#asked.get(message.id)?.(message);
        else this.#handle(message);
      });
    });
  }

  get awaitsReply(): boolean {
    return this.#asked.size > 0;
  }

  /** News that came while the page was starting is delivered first. */
  listen(handle: (message: ServerMessage) => void): void {
    this.#handle = (message) => swallowing(`Handling a ${message.kind} message`, () => handle(message));
    for (const message of this.#early.splice(0)) this.#handle(message);
  }

  send(message: ClientMessage): void {
    const json = JSON.stringify(message);
    this.traffic.toServer += 1;
    this.#socket.send(json);
  }

  ask<T>(question: Question): Promise<T> {
    const id = this.traffic.toServer;
    return new Promise<T>((resolve, reject) => {
      this.#asked.set(id, ({ result, error }) => {
        this.#asked.delete(id);
        if (error?.includes("lacks permission")) reportError(error);
        if (error === undefined) resolve(result as T);
        else reject(new Error(error));
      });
      this.send({ ...question, id } as ClientMessage);
    });
  }
}
