/** The host's core joined to its database in one process. The users share the documents, and take turns at being `game.user`. */
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate as nextTask } from "node:timers/promises";
import { labelTypes } from "../client/load-system.ts";
import { loadWorld } from "../client/load-world.ts";
import { Socket } from "../client/socket.ts";
import { applyChange } from "../core/documents/responses.ts";
import { controlledTokens } from "../core/documents/token.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { setGeneration } from "../core/install.ts";
import { Localization } from "../core/localization.ts";
import { reportError, runtime, strict } from "../core/runtime.ts";
import { expandObject } from "../core/utils/objects.ts";
import { clientSettings, installHeadlessFoundry, readSystemFile } from "../headless.ts";
import { Database } from "../server/database.ts";
import { Faults } from "../server/faults.ts";
import { indexOf } from "../server/packs.ts";
import { type Data, messageOf, throughJson } from "../shared/data.ts";
import type {
  ClientMessage,
  Generation,
  Manifest,
  Operation,
  PackContents,
  World,
} from "../shared/protocol.ts";
import { USER_IDS } from "../shared/users.ts";

export interface WorldOptions {
  generation: Generation;
  lang: string;
  world: World;
  packs: PackContents[];
}

const acting = new AsyncLocalStorage<string>();
const translations = new Map<string, Data>();
let hooksAfterInit: typeof Hooks.events = {};

/** Runs code as a user's client would, and with it all that the code starts or awaits. */
export function actAs<Result>(userId: string, action: () => Result): Result {
  return acting.run(userId, action);
}

/** Imports the system and runs its `init`. Do it once in a process. */
export async function startSystem<System>(load: () => Promise<System>): Promise<System> {
  installHeadlessFoundry();
  const manifest = JSON.parse(readSystemFile("system.json")) as Manifest;
  Object.assign(game, { system: manifest, keybindings: { register: () => undefined } });
  Object.defineProperties(game, {
    userId: { get: () => acting.getStore() ?? USER_IDS.gm },
    user: { get: () => game.collections.get("User")?.get(game.userId), set: () => undefined },
  });
  for (const { lang, path } of manifest.languages ?? [])
    translations.set(lang, expandObject(JSON.parse(readSystemFile(path)) as Data));
  // Whoever used the data models before may have tried bad data on them.
  runtime.errors = [];
  const system = await load();
  Hooks.callAll("init");
  if (runtime.errors.length > 0) throw new Error(runtime.errors.splice(0).join("\n"));
  hooksAfterInit = { ...Hooks.events };
  return system;
}

/** One is open at a time: each takes over the globals from the one before. */
export class HeadlessWorld {
  readonly faults = new Faults();
  readonly database: Database;
  readonly notices: { userId: string; html: string }[] = [];
  readonly #sockets = new Map<string, Socket>();
  #inTransit = 0;

  constructor({ generation, lang, world, packs }: WorldOptions) {
    this.database = new Database(throughJson(world), game.system);
    this.#reset();
    setGeneration(generation);
    game.i18n = Object.assign(new Localization(lang), {
      translations: translations.get(lang),
      hostLoaded: true,
    });
    labelTypes();
    for (const setting of world.Setting ?? []) game.settings.hostRemember(setting);
    const ask = async <T>({ pack }: Data): Promise<T> =>
      throughJson(packs.find(({ metadata }) => metadata.name === pack)?.documents) as T;
    loadWorld({ world: throughJson(world), packs: packs.map(indexOf), activeUserIds: [] }, { ask });
    Hooks.callAll("setup");
    game.ready = true;
  }

  join(userId: string): void {
    this.#setActive(userId, true);
    this.#sockets.set(
      userId,
      new Socket({ send: (message) => void this.#relay(throughJson(message), userId) }),
    );
    Hooks.events.ready = hooksAfterInit.ready ?? [];
    actAs(userId, () => Hooks.callAll("ready"));
  }

  leave(userId: string): void {
    this.#sockets.delete(userId);
    this.#setActive(userId, false);
  }

  /** Resolves when no write or message is on its way. */
  async quiet(): Promise<void> {
    do await nextTask();
    while (this.#inTransit > 0);
  }

  #reset(): void {
    for (const hook of Object.keys(Hooks.events)) Hooks.events[hook] = hooksAfterInit[hook] ?? [];
    for (const store of [clientSettings, controlledTokens, game.settings.hostStored, game.collections])
      store.clear();
    const notify = (html: string): void => void this.notices.push({ userId: game.userId, html });
    const write = (operation: Operation): Promise<string[]> =>
      this.#write(throughJson(operation), game.userId);
    Object.assign(runtime, { errors: [], faces: [], documentsReady: false, notifyError: notify, write });
    const notifications = { info: notify, warn: notify, error: notify };
    Object.assign(globalThis, {
      ui: strict("ui", { notifications, sidebar: { expanded: true }, chat: { active: true } }, [
        "actors",
        "combat",
        "compendium",
        "controls",
      ]),
    });
    Object.defineProperty(game, "socket", { configurable: true, get: () => this.#sockets.get(game.userId) });
  }

  #setActive(userId: string, active: boolean): void {
    const user = Object.assign(game.users.get(userId) ?? {}, { active });
    for (const other of this.#online()) actAs(other, () => Hooks.callAll("userConnected", user, active));
  }

  /** The active GM comes first, since the users also share what the system remembers having done. */
  #online(): string[] {
    return [...this.#sockets.keys()].sort();
  }

  async #travel(): Promise<void> {
    this.#inTransit += 1;
    await nextTask();
    this.#inTransit -= 1;
  }

  async #relay(message: ClientMessage, senderId: string): Promise<void> {
    await this.#travel();
    if (message.kind !== "emit") return;
    const { channel, data, recipients = this.#online() } = message;
    for (const userId of this.#online().filter((id) => id !== senderId && recipients.includes(id)))
      actAs(userId, () => this.#sockets.get(userId)?.hostDeliver(channel, data, senderId));
  }

  async #write(operation: Operation, writerId: string): Promise<string[]> {
    await this.#travel();
    try {
      await this.faults.intercept(operation, writerId);
      const change = throughJson(this.database.write(operation, writerId));
      const told = new Set([...this.#online(), writerId]);
      applyChange(change, (tell) => told.forEach((userId) => actAs(userId, tell)));
      return change.entries.map(({ _id }) => _id);
    } catch (error) {
      if (messageOf(error).includes("lacks permission")) reportError(error);
      throw error;
    }
  }
}
