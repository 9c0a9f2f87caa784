/** Two players, each with a character in both games, and the few clicks that the writer's tests are made of. */
import type { Locator } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { FateClicks } from "../fate/clicks.ts";
import { FACES, statTile } from "../mafia/clicks.ts";
import { callApi } from "../mafia/moves-api.ts";
import { clearTable, createActors } from "../support/actors.ts";
import { openTable, type PAIRINGS, type Seat, type Table } from "../support/table.ts";

export class Players {
  table!: Table;
  gm!: Seat;
  p1!: Seat;
  p2!: Seat;
  anna = "";
  boris = "";
  tony = "";
  vito = "";

  constructor(pairing: (typeof PAIRINGS)[number]) {
    beforeAll(async () => {
      this.table = await openTable(pairing);
      this.gm = await this.table.join("gm");
      this.p1 = await this.table.join("player1");
      this.p2 = await this.table.join("player2");
    });
    beforeEach(() => this.#deal());
    afterAll(() => this.table.close());
  }

  refusal = (key: string, data?: Parameters<Seat["t"]>[1]) => this.table.t(`FAF.Refusal.${key}`, data);

  /** The value on every client, which must all agree. */
  async everywhere<Value>(uuid: string, path: string) {
    const [first, ...others] = await Promise.all(
      this.table.seats.map((seat) => seat.read<Value>(uuid, path)),
    );
    for (const other of others) expect(other).toEqual(first);
    return first as Value;
  }

  points = () =>
    Promise.all([this.anna, this.boris].map((actor) => this.everywhere(actor, "system.fatePoints")));
  bucks = () => Promise.all([this.tony, this.vito].map((actor) => this.everywhere(actor, "system.bucks")));
  xp = (actor = this.tony) => this.everywhere<number>(actor, "system.xp.value");

  /** Anna rolls Forceful, for a total of 3. Gives the card's UUID. */
  async annaRolls() {
    await new FateClicks(this.p1).roll(await this.p1.openSheet(this.anna), "forceful");
    await this.p1.closeWindows();
    return this.lastCard();
  }

  async invokeButton(seat: Seat, aspect: string): Promise<Locator> {
    const clicks = new FateClicks(seat);
    await clicks.openInvokes();
    return clicks.button("invoke").filter({ hasText: aspect });
  }

  /** Tony's tile, with the dice set to miss. */
  async missingTile() {
    await this.p1.queueFaces(FACES.miss);
    return statTile(await this.p1.openSheet(this.tony), "might");
  }

  async tonyMisses(options = {}) {
    await this.p1.queueFaces(FACES.miss);
    const { card } = await callApi(this.p1, "roll", this.tony, { stat: "might", ...options });
    await this.table.quiet();
    return `ChatMessage.${card}`;
  }

  lastCard = async () => `ChatMessage.${await this.p1.lastCard.getAttribute("data-message-id")}`;

  async remove(uuid: string) {
    await this.gm.page.evaluate(`fromUuid("${uuid}").then((found) => found.delete()).then(() => {})`);
  }

  async #deal() {
    const { table } = this;
    if (this.gm.page.isClosed()) this.gm = await table.join("gm");
    await clearTable(table);
    const hero = (name: string, trait: string) => ({
      name,
      type: "fateCharacter",
      system: { approaches: { forceful: 3 } },
      items: [{ name: trait, type: "aspect" }],
    });
    const crook = (name: string) => ({
      name,
      type: "mafiaCharacter",
      system: { bucks: 2, stats: { might: 0 } },
    });
    const people = await createActors(table, {
      anna: [hero("Anna", "Strong as an ox"), { owner: "player1" }],
      boris: [hero("Boris", "Loyal friend"), { owner: "player2" }],
      tony: [crook("Tony"), { owner: "player1" }],
      vito: [crook("Vito"), { owner: "player2" }],
    });
    Object.assign(this, people);
  }
}
