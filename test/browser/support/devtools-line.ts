import { once } from "node:events";
import type { ConnectOverCDPTransport } from "playwright-core";
import { WebSocket } from "ws";

export interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: Record<string, unknown>;
  result?: unknown;
  error?: { message: string };
}

/** Playwright counts its commands from 1, and never gets this far. */
const FIRST_OWN_ID = 1e9;

const CLOSED: Message = { error: { message: "The page or its browser has closed" } };

/** Playwright's connection to the browser, on which the tests can listen, and send commands of their own. */
export class DevToolsLine implements ConnectOverCDPTransport {
  onmessage?: (message: object) => void;
  onclose?: () => void;
  /** Each sees a command of Playwright's before it is sent, and may change it. */
  readonly commandTaps: ((command: Message) => void)[] = [];
  readonly eventTaps: ((event: Message) => void)[] = [];
  readonly #waiting = new Map<number, { sessionId?: string; resolve: (answer: Message) => void }>();
  #lastId = FIRST_OWN_ID;

  private constructor(private readonly socket: WebSocket) {
    socket.on("message", (text: Buffer) => this.#receive(JSON.parse(text.toString()) as Message));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      for (const id of this.#waiting.keys()) this.#settle(id, CLOSED);
      this.onclose?.();
    });
  }

  static async open(address: string): Promise<DevToolsLine> {
    // One message in each turn of the event loop, as Playwright expects.
    const socket = new WebSocket(address, { allowSynchronousEvents: false, perMessageDeflate: false });
    await once(socket, "open");
    return new DevToolsLine(socket);
  }

  send(command: Message): void {
    for (const tap of this.commandTaps) tap(command);
    this.socket.send(JSON.stringify(command));
  }

  close(): void {
    this.socket.close();
  }

  answerTo({ id, sessionId }: Message): Promise<Message> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.resolve(CLOSED);
    return new Promise((resolve) => this.#waiting.set(id!, { sessionId, resolve }));
  }

  call(sessionId: string | undefined, method: string, params: Message["params"]): Promise<Message> {
    const command = { id: ++this.#lastId, sessionId, method, params };
    this.socket.send(JSON.stringify(command));
    return this.answerTo(command);
  }

  #receive(message: Message): void {
    const { id = 0 } = message;
    if (message.method) for (const tap of this.eventTaps) tap(message);
    if (message.method === "Target.detachedFromTarget") this.#abandon(message.params?.sessionId);
    this.#settle(id, message);
    if (id < FIRST_OWN_ID) this.onmessage?.(message);
  }

  #settle(id: number, answer: Message): void {
    this.#waiting.get(id)?.resolve(answer);
    this.#waiting.delete(id);
  }

  /** A page that has closed answers nothing more. */
  #abandon(closed: unknown): void {
    for (const [id, { sessionId }] of this.#waiting) if (sessionId === closed) this.#settle(id, CLOSED);
  }
}
