/** A GM and two players who stay for a file's tests, with the scene set afresh for each. */
import type { Locator } from "playwright-core";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { ANNA, BORIS, sceneWith, TROLL } from "../../support/fate.ts";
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
  fromUuid(
    uuid: string,
  ): Promise<{ createEmbeddedDocuments(type: string, data: object[]): Promise<{ uuid: string }[]> }>;
}

export class FateTable {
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

  constructor(pairing: (typeof PAIRINGS)[number]) {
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
    const items = await this.gm.seat.read<ItemData[]>(actor, "_source.items");
    return items.find((item) => item.name === name);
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

  async #set() {
    const { table, gm, p1, p2 } = this;
    await clearTable(table);
    const people = await createActors(table, {
      anna: [ANNA, { owner: "player1" }],
      boris: [BORIS, { owner: "player2" }],
      troll: [TROLL],
    });
    Object.assign(this, people);
    this.scene = await table.createActor(sceneWith(this.troll));
    this.annasSheet = await p1.seat.openSheet(this.anna);
    p1.count = p2.count = gm.count = 0;
  }
}
