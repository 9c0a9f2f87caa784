import { USER_IDS } from "../../../host/shared/users.ts";
import type { Backstage } from "../../support/requests.ts";
import type { Seat } from "../../support/seat.ts";
import type { ShowcaseCards } from "../../support/showcase.ts";

/**
 * A payload, and what must come of it: the last word of the refusal's key, or, where the request is allowed, all that
 * it changes on actors that are not the sender's.
 */
export type Attempt = [payload: object, outcome: string | string[]];

export type Cases = Record<string, (intruder: Intruder) => Attempt[] | Promise<Attempt[]>>;

/** Player 1, who owns Anna and Tony and has designs on everyone else. */
export class Intruder {
  constructor(
    readonly seat: Seat,
    readonly backstage: Backstage,
    readonly cards: ShowcaseCards,
  ) {}

  /** Posts a rewritten copy of any card as their own. */
  forge(card: string, changes: object = {}): Promise<string> {
    return this.seat.page.evaluate(`(async () => {
      const { type, system, rolls } = (await fromUuid("${card}")).toObject();
      const forged = foundry.utils.mergeObject({ ...system, trail: {} }, ${JSON.stringify(changes)});
      return (await ChatMessage.create({ type, system: forged, rolls })).uuid;
    })()`);
  }

  /** An NPC that the GM has handed to them. */
  ally(type: string): Promise<string> {
    return this.backstage.table.createActor({ name: "An ally", type }, { owner: "player1" });
  }

  async attempt(name: string, payload: object): Promise<Attempt[1]> {
    const before = this.#othersProperty();
    const { status, reason } = await this.backstage.ask("player1", name, payload);
    const after = this.#othersProperty();
    const changed = [...new Set([...before.keys(), ...after.keys()])]
      .filter((path) => before.get(path) !== after.get(path))
      .map((path) => `${path}: ${before.get(path)} → ${after.get(path)}`);
    return status === "done" || changed.length > 0 ? changed : (reason?.key.split(".").at(-1) ?? status);
  }

  /** Every value on the server's copy of the others' actors and of combats. */
  #othersProperty() {
    const { Actor = [], Combat = [] } = this.backstage.table.host.world;
    const values = new Map<string, unknown>();
    const list = (path: string, value: unknown) => {
      if (typeof value !== "object" || value === null) return void values.set(path, value);
      for (const [key, inner] of Object.entries(value))
        if (!["ledger", "_stats"].includes(key))
          list(`${path}.${inner?._id ? nameOf(inner._id) : key}`, inner);
    };
    for (const document of [...Actor, ...Combat]) {
      const level = (document.ownership as Record<string, number> | undefined)?.[USER_IDS.player1];
      if (level !== 3) list(nameOf(document._id), document);
    }
    return values;
  }
}

const nameOf = (id: string) => id.replace(/0+$/, "");
