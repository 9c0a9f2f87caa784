import { configOf } from "../core/config.ts";
import { DocumentCollection, Users } from "../core/documents/collections.ts";
import { CompendiumCollection } from "../core/documents/compendium.ts";
import type { Document } from "../core/documents/document.ts";
import { applyChange } from "../core/documents/responses.ts";
import type { User } from "../core/documents/user.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { runtime, swallowing } from "../core/runtime.ts";
import { Collection } from "../core/utils/collection.ts";
import { type ServerMessage, type Welcome, WORLD_DOCUMENTS } from "../shared/protocol.ts";
import type { Connection } from "./connection.ts";
import type { Socket } from "./socket.ts";

const MEMBERS: Record<string, string | undefined> = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
};

function collectionFor(name: string): DocumentCollection<Document> {
  if (name === "User") return new Users(name);
  const { collection: Configured = DocumentCollection } = { ...configOf(name) };
  return new Configured(name);
}

export function loadWorld(
  { world, packs, activeUserIds }: Pick<Welcome, "world" | "packs" | "activeUserIds">,
  connection: Pick<Connection, "ask">,
): void {
  game.packs = new Collection();
  for (const contents of packs) {
    const pack = new CompendiumCollection(contents, () =>
      connection.ask({ kind: "readPack", pack: contents.metadata.name }),
    );
    game.packs.set(pack.collection, pack);
  }
  for (const name of WORLD_DOCUMENTS) {
    const collection = collectionFor(name);
    game.collections.set(name, collection);
    if (MEMBERS[name]) Reflect.set(game, MEMBERS[name], collection);
    for (const stored of world[name] ?? [])
      swallowing(`Loading ${name} ${stored._id}`, () => collection.hostLoad(stored));
  }
  game.user = game.users.get(game.userId, { strict: true }) as User;
  Object.defineProperty(game, "combat", {
    configurable: true,
    get: () => game.combats.find(({ active }) => active) ?? null,
  });
  // The host has no scene navigation, so everyone views the active scene.
  Object.defineProperty(game.scenes, "viewed", { get: () => game.scenes.find(({ active }) => active) });
  for (const user of game.users) user.active = activeUserIds.includes(user.id);
  runtime.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

function markTargets(user: User, tokenIds: string[]): void {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  for (const token of tokens) token.object.hostMark(user, tokenIds.includes(token.id));
}

function receive(message: ServerMessage, socket: Socket): void {
  const user = "userId" in message ? game.users.get(message.userId) : undefined;
  if (message.kind === "change") applyChange(message.change);
  else if (message.kind === "emit") socket.hostDeliver(message.channel, message.data, message.senderId);
  else if (message.kind === "target" && user) markTargets(user, message.tokenIds);
  else if (message.kind === "presence" && user) {
    user.active = message.active;
    Hooks.callAll("userConnected", user, message.active);
  }
}

export function followWorld(connection: Connection, socket: Socket): void {
  runtime.write = (operation) => connection.ask({ kind: "write", operation });
  Hooks.on("targetToken", (user: User) => {
    if (user.isSelf) connection.send({ kind: "target", tokenIds: [...user.targets].map(({ id }) => id) });
  });
  connection.listen((message) => receive(message, socket));
}
