/** A scene for the card's tests, set afresh for each: Anna and Boris meet a troll on a bridge. */
import type { Locator } from "playwright-core";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { clearTable, createActors } from "../support/actors.ts";
import { openTable, type PAIRINGS, type Seat, type Table } from "../support/table.ts";
import { FateClicks } from "./clicks.ts";

interface ItemData {
  _id: string;
  name: string;
  type: string;
  system: Record<string, unknown>;
}

interface Page {
  game: {
    packs: Map<
      string,
      { getDocuments(): Promise<{ toObject(): ItemData & { flags: Record<string, { slug: string }> } }[]> }
    >;
  };
  fromUuid(
    uuid: string,
  ): Promise<{ createEmbeddedDocuments(type: string, data: object[]): Promise<{ uuid: string }[]> }>;
}

export const aspect = (name: string, system = {}) => ({ name, type: "aspect", system });
export const consequence = (name: string, severity: string, system = {}) => ({
  name,
  type: "consequence",
  system: { severity, ...system },
});

const approaches = { careful: 1, flashy: 2, quick: 2, forceful: 3, clever: 1, sneaky: 1 };

export class Bridge {
  table!: Table;
  gm!: FateClicks;
  /** Anna's player. */
  p1!: FateClicks;
  /** Boris's player. */
  p2!: FateClicks;
  anna = "";
  boris = "";
  troll = "";
  scene = "";
  annasSheet!: Locator;

  constructor(readonly pairing: (typeof PAIRINGS)[number]) {
    beforeAll(async () => {
      this.table = await openTable(pairing);
      this.gm = new FateClicks(await this.table.join("gm"));
      this.p1 = new FateClicks(await this.table.join("player1"));
      this.p2 = new FateClicks(await this.table.join("player2"));
    });
    beforeEach(() => this.#set());
    afterAll(() => this.table.close());
  }

  t = (...[key, data]: Parameters<Seat["t"]>) => this.table.t(`FAF.Fate.${key}`, data);

  points = (actor: string) =>
    this.gm.seat.read<number>(actor, actor === this.scene ? "system.pool" : "system.fatePoints");

  async item(actor: string, name: string) {
    return (await this.items(actor)).find((item) => item.name === name);
  }

  items(actor: string) {
    return this.gm.seat.read<ItemData[]>(actor, "_source.items");
  }

  async boosts(actor: string) {
    return (await this.items(actor)).filter(({ system }) => system.kind === "boost").length;
  }

  async marked(actor: string) {
    const boxes = await this.gm.seat.read<{ value: number; marked: boolean }[]>(actor, "system.stressBoxes");
    return boxes.filter(({ marked }) => marked).map(({ value }) => value);
  }

  /** Returns the new items' UUIDs. */
  async give(actor: string, ...items: object[]) {
    const uuids = await this.gm.seat.page.evaluate(
      async ({ actor, items }) => {
        const holder = await (globalThis as unknown as Page).fromUuid(actor);
        return (await holder.createEmbeddedDocuments("Item", items)).map(({ uuid }) => uuid);
      },
      { actor, items },
    );
    await this.table.quiet();
    return uuids;
  }

  /** Gives a stunt of the compendium, and returns its name. */
  async teach(actor: string, slug: string) {
    const { name, type, system } = await this.gm.seat.page.evaluate(
      async ({ pack, slug }) => {
        const entries = (await (globalThis as unknown as Page).game.packs.get(pack)?.getDocuments()) ?? [];
        return entries
          .map((entry) => entry.toObject())
          .find(({ flags }) => flags["fate-and-family"]?.slug === slug)!;
      },
      { pack: `fate-and-family.fate-stunts-${this.pairing.lang}`, slug },
    );
    await this.give(actor, { name, type, system });
    return name;
  }

  async #set() {
    const { table, gm, p1, p2 } = this;
    await clearTable(table);
    const person = (name: string, type: string, trait: string) => ({
      name,
      type,
      system: { approaches },
      items: [aspect(trait)],
    });
    const people = await createActors(table, {
      anna: [person("Anna", "fateCharacter", "Strong as an ox"), { owner: "player1" }],
      boris: [person("Boris", "fateCharacter", "Loyal friend"), { owner: "player2" }],
      troll: [person("Troll", "fateNpc", "Stone skin")],
    });
    Object.assign(this, people);
    this.scene = await table.createActor({
      name: "Bridge",
      type: "fateScene",
      system: { current: true, pool: 2, cast: [{ actor: this.troll, side: "opponents" }] },
      items: [
        aspect("Thick fog", { kind: "situation" }),
        aspect("Rotten plank", { kind: "situation", hidden: true }),
      ],
    });
    this.annasSheet = await p1.seat.openSheet(this.anna);
    p1.count = p2.count = gm.count = 0;
  }
}
