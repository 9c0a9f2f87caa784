/** A table in Node: the real system, a new world for each test, and four users. See docs/host.md. */
import { expect, onTestFinished, vi } from "vitest";
import { assemble } from "../../scripts/packs/assemble.ts";
import { readPacks } from "../../scripts/packs/sources.ts";
import { loadRulesets } from "../../scripts/schema/rulesets.ts";
import { CONFIG, configOf } from "../host/core/config.ts";
import { fromUuidSync } from "../host/core/documents/uuid.ts";
import { game } from "../host/core/game.ts";
import { Hooks } from "../host/core/hooks.ts";
import { reportError, runtime } from "../host/core/runtime.ts";
import { HeadlessWorld } from "../host/headless/world.ts";
import type { WriteFilter } from "../host/server/faults.ts";
import { emptyWorld } from "../host/server/worlds.ts";
import type { Stored } from "../host/shared/data.ts";
import type { Generation, PackContents, World } from "../host/shared/protocol.ts";
import { USER_IDS, type UserName } from "../host/shared/users.ts";
import { quiet, system, TableUser, type Untyped } from "./user.ts";

export { USER_IDS, type TableUser, type Untyped, type UserName };
export const { requestNames } = system;

export interface TableOptions {
  generation?: Generation;
  lang?: "en" | "ru";
  online?: readonly UserName[];
  /** A saved world to open. */
  world?: World;
}

export interface Access {
  owner?: UserName;
  observer?: UserName;
  limited?: UserName;
}

/** The usual two runs, for a test that the generation or the language could affect. */
export const PAIRINGS = [
  { generation: 13, lang: "ru" },
  { generation: 14, lang: "en" },
] as const;

const SYSTEM_ID = game.system.id;
const WELCOMED = { _id: "welcomed00000000", key: `${SYSTEM_ID}.welcomed`, value: "true" };
const packs = await packsFromSources();

async function packsFromSources(): Promise<PackContents[]> {
  const { compendia } = assemble(readPacks(), await loadRulesets());
  const stored = (documents: object[]): Stored[] =>
    JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" ? undefined : value)));
  return (game.system.packs ?? []).map((metadata) => {
    const all = compendia.get(metadata.name) ?? [];
    const folders = all.filter(({ _key }) => _key.startsWith("!folders!"));
    return {
      metadata,
      folders: stored(folders),
      documents: stored(all.filter((each) => !folders.includes(each))),
    };
  });
}

/** The slugs of a compendium's entries, for making a test of each. */
export function slugsOf(pack: string): string[] {
  const { documents } = packs.find(({ metadata }) => metadata.name === `${pack}-en`)!;
  return documents.map(({ flags }: Untyped) => flags[SYSTEM_ID].slug);
}

let closeTable: (() => Promise<void>) | undefined;

/**
 * Call it in a test or in `beforeEach`. The table closes with the test or when another is opened, and fails the test if
 * the host saw an error.
 */
export async function openTable(options: TableOptions = {}) {
  const { generation = 13, lang = "en", online = ["gm", "player1", "player2"] } = options;
  const { world = { ...emptyWorld(), Setting: [WELCOMED] } } = options;
  await closeTable?.();
  // The system keeps lists of actors between hooks, and must hear that those of the last world are gone.
  for (const actor of game.collections.get("Actor") ?? []) Hooks.callAll("deleteActor", actor, {}, "");
  const host = new HeadlessWorld({ generation, lang, world, packs });
  const table = new Table(host);
  const logged = vi.spyOn(console, "error").mockImplementation((error) => reportError(error?.stack ?? error));
  closeTable = async () => {
    closeTable = undefined;
    await quiet(host);
    logged.mockRestore();
    expect(table.takeErrors(), "errors at the table").toEqual([]);
  };
  onTestFinished(() => closeTable?.());
  for (const name of online) host.join(USER_IDS[name]);
  await quiet(host);
  return table;
}

export class Table {
  readonly gm: TableUser;
  readonly gm2: TableUser;
  readonly player1: TableUser;
  readonly player2: TableUser;
  readonly t = system.t;
  readonly #host: HeadlessWorld;

  constructor(host: HeadlessWorld) {
    this.#host = host;
    this.gm = new TableUser("gm", host);
    this.gm2 = new TableUser("gm2", host);
    this.player1 = new TableUser("player1", host);
    this.player2 = new TableUser("player2", host);
  }

  /** The server's copy of every document. */
  get world(): Untyped {
    return this.#host.database.world;
  }

  /** Oldest first. */
  get cards(): Untyped[] {
    return game.messages.contents;
  }

  get lastCard(): Untyped {
    return this.cards.at(-1);
  }

  /** Everyone leaves, and then this user joins. */
  async leaveOnly(user: TableUser) {
    for (const other of [this.gm, this.gm2, this.player1, this.player2])
      if (other.document.active) await other.leave();
    await user.join();
  }

  /** The live document of the world that has this UUID. */
  find(uuid: string): Untyped {
    return fromUuidSync(uuid);
  }

  /** Creates a document of any kind. An `_id` is kept. */
  create(documentName: string, data: object): Promise<Untyped> {
    return this.gm.do(() => configOf(documentName).documentClass.create({ ...data }, { keepId: true }));
  }

  /** Takes plain data, or an entry of a compendium. */
  createActor(data: Untyped, { limited, observer, owner }: Access = {}): Promise<Untyped> {
    const levels = [limited, observer, owner].flatMap((user, index) =>
      user ? [[USER_IDS[user], index + 1]] : [],
    );
    const source = sourceOf(data);
    const ownership = { default: 0, ...source.ownership, ...Object.fromEntries(levels) };
    return this.create("Actor", { ...source, ownership });
  }

  /** Takes plain data or entries of a compendium, and gives the actor's new items. */
  give(actor: Untyped, ...items: object[]): Promise<Untyped[]> {
    return this.gm.do(() => actor.createEmbeddedDocuments("Item", items.map(sourceOf)));
  }

  /** Puts the actor on the map, linked or not as its prototype says, and gives the token. */
  async placeToken(actor: Untyped, changes: object = {}): Promise<Untyped> {
    const map = game.scenes.contents[0] ?? (await this.create("Scene", { name: "Map", active: true }));
    const prototype = actor.toObject().prototypeToken;
    const token = { ...prototype, name: prototype.name || actor.name, actorId: actor.id, ...changes };
    return (await this.gm.do(() => map.createEmbeddedDocuments("Token", [token])))[0];
  }

  setSetting(key: string, value: unknown) {
    return this.gm.do(() => game.settings.set(SYSTEM_ID, key, value));
  }

  setting(key: string): Untyped {
    return game.settings.get(SYSTEM_ID, key);
  }

  /** The documents of a compendium in the table's language, given a name such as "fate-stunts". */
  entries(pack: string): Promise<Untyped[]> {
    return game.packs.get(`${SYSTEM_ID}.${pack}-${game.i18n.lang}`, { strict: true })!.getDocuments();
  }

  async entry(pack: string, slug: string): Promise<Untyped> {
    const entry = (await this.entries(pack)).find(({ flags }) => flags[SYSTEM_ID].slug === slug);
    if (!entry) throw new Error(`There is no "${slug}" in ${pack}`);
    return entry;
  }

  /** Fixes the next faces that anyone rolls. */
  queueFaces(faces: number[]) {
    runtime.faces.push(...faces);
  }

  /** Forgets the queued faces that nobody has rolled. */
  clearFaces() {
    runtime.faces.length = 0;
  }

  /** A roll as a request's payload carries it. */
  async dice(className: "FateRoll" | "MoveRoll", formula: string, faces: number[]) {
    const RollClass = CONFIG.Dice.rolls.find(({ name }) => name === className)!;
    runtime.faces.unshift(...faces);
    return JSON.stringify(await new RollClass(formula).evaluate());
  }

  /** Makes the nth write from now fail, counting only those that pass the filter. */
  failWrite(nth?: number, filter?: WriteFilter) {
    this.#host.faults.failWrite(nth, filter);
  }

  /** Keeps the nth write from now waiting, until it is released. */
  holdWrite(nth?: number, filter?: WriteFilter) {
    return this.#host.faults.holdWrite(nth, filter);
  }

  takeErrors() {
    return runtime.errors.splice(0);
  }
}

function sourceOf(data: Untyped) {
  return data.pack ? game.actors.fromCompendium(data, { clearFolder: true }) : data;
}

/** The key and data of the refusal that an action ends in, or null if it is carried out. */
export function refusalOf(action: Promise<unknown>) {
  return action.then(
    () => null,
    (error) => (error instanceof system.Refusal ? error.phrase : Promise.reject(error)),
  );
}

declare module "vitest" {
  interface Matchers {
    /** The promise rejects with a refusal that has this key, or a key that ends in these words, and this data. */
    toBeRefused(key: string, data?: object): Promise<void>;
  }
}

expect.extend({
  async toBeRefused(action: Promise<unknown>, key: string, data: object = {}) {
    const actual = await refusalOf(action);
    const pass =
      actual !== null &&
      `.${actual.key}`.endsWith(`.${key}`) &&
      this.equals(actual.data ?? {}, expect.objectContaining(data));
    const outcome = actual ? `got ${JSON.stringify(actual)}` : "it was allowed";
    return { pass, message: () => `expected the refusal ${key} ${JSON.stringify(data)}, but ${outcome}` };
  },
});
