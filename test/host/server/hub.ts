import type { WebSocket } from "ws";
import { messageOf } from "../shared/data.ts";
import type { ClientMessage, Generation, Operation, ServerMessage } from "../shared/protocol.ts";
import type { Database } from "./database.ts";
import { Faults } from "./faults.ts";
import { Link } from "./link.ts";
import { indexOf } from "./packs.ts";
import type { InstalledSystem } from "./system.ts";

interface HubOptions {
  system: InstalledSystem;
  database: Database;
  generation: Generation;
  diceSoNice: boolean;
  afterWrite: () => void;
}

/** Passes messages between the pages. Every page gets every document, whoever may see it. */
export class Hub {
  readonly faults = new Faults();
  readonly links = new Set<Link>();
  /** Each is called after every write that the server carries out. */
  readonly watchers = new Set<() => void>();

  constructor(private readonly options: HubOptions) {}

  admit(socket: WebSocket, userId: string): void {
    const { system, database, generation, diceSoNice } = this.options;
    const link = new Link(userId, socket, () => this.faults.delay());
    if (!this.#isActive(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.links.add(link);
    const activeUserIds = [...this.links].map((each) => each.userId);
    const contents = { manifest: system.manifest, packs: system.packs.map(indexOf), images: system.images };
    const welcome = { generation, userId, activeUserIds, world: database.world, diceSoNice, ...contents };
    link.send({ kind: "welcome", welcome });
    link.listen(
      (message) => this.#receive(link, message),
      () => this.#dismiss(link),
    );
  }

  #isActive(userId: string): boolean {
    return [...this.links].some((link) => link.userId === userId);
  }

  #dismiss(link: Link): void {
    const { userId } = link;
    this.links.delete(link);
    if (!this.#isActive(userId)) this.#broadcast({ kind: "presence", userId, active: false });
  }

  #broadcast(message: ServerMessage, wanted: (link: Link) => boolean = () => true): void {
    for (const link of this.links) if (wanted(link)) link.send(message);
  }

  #receive(from: Link, message: ClientMessage): void {
    const { manifest, packs } = this.options.system;
    if (message.kind === "write") void this.#write(from, message.id, message.operation);
    else if (message.kind === "readPack") {
      const result = packs.find(({ metadata }) => metadata.name === message.pack)?.documents;
      from.send({ kind: "reply", id: message.id, result });
    } else if (message.kind === "target") {
      this.#broadcast({ ...message, userId: from.userId }, (link) => link.userId !== from.userId);
    } else if (manifest.socket && message.channel === `system.${manifest.id}`) {
      const { channel, data, recipients } = message;
      const isAddressed = (link: Link): boolean =>
        link !== from && (recipients?.includes(link.userId) ?? true);
      this.#broadcast({ kind: "emit", channel, data, senderId: from.userId }, isAddressed);
    }
  }

  async #write(from: Link, id: number, operation: Operation): Promise<void> {
    try {
      const trouble = this.faults.intercept(operation, from.userId);
      if (trouble) await trouble;
      const change = this.options.database.write(operation, from.userId);
      this.options.afterWrite();
      for (const watcher of this.watchers) watcher();
      this.#broadcast({ kind: "change", change });
      from.send({ kind: "reply", id, result: change.entries.map(({ _id }) => _id) });
    } catch (error) {
      from.send({ kind: "reply", id, error: messageOf(error) });
    }
  }
}
