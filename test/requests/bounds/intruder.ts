import { mapValues } from "../../../scripts/lib/data.ts";
import { mergeObject } from "../../host/core/utils/objects.ts";
import { nameOf } from "../../support/saved-world.ts";
import { refusalOf, type Table, type TableUser, USER_IDS } from "../../support/table.ts";

/**
 * A payload, and what must come of it: the last word of the refusal's key, or, where the request is allowed, all that
 * it changes on actors that are not the sender's.
 */
export type Attempt = [payload: object, outcome: string | string[]];

/** For each request, what player 1 tries with it. */
export type Cases = Record<string, (intruder: Intruder) => Attempt[] | Promise<Attempt[]>>;

type Sending = [sender: TableUser, payload: object];

/** For each request, someone who has the right to send it, once the table is set for it. */
export type Controls = Record<string, (table: Table) => Sending | Promise<Sending>>;

/** The cases of requests that are the GM's alone, from a payload for each. */
export function refusedToPlayers(payloads: Record<string, object>): Cases {
  return mapValues(payloads, (payload) => (): Attempt[] => [[payload, "gmOnly"]]);
}

export function sentByGM(payloads: Record<string, object>): Controls {
  return mapValues(payloads, (payload) => ({ gm }: Table): Sending => [gm, payload]);
}

/** Player 1, who owns Anna and Tony and has designs on everyone else. */
export class Intruder {
  constructor(readonly table: Table) {}

  /** Writes directly to a document of their own. */
  rewrite(uuid: string, changes: object) {
    return this.table.player1.update(this.table.find(uuid), changes);
  }

  /** Posts a rewritten copy of any card as their own. */
  async forge(uuid: string, changes: object = {}): Promise<string> {
    const card = this.table.find(uuid);
    const { type, system, rolls } = card.toObject();
    const forged = mergeObject({ ...system, trail: {} }, { ...changes });
    return (await this.table.player1.do(() => card.constructor.create({ type, system: forged, rolls }))).uuid;
  }

  /** An NPC that the GM has handed to them. */
  async ally(type: string): Promise<string> {
    return (await this.table.createActor({ name: "An ally", type }, { owner: "player1" })).uuid;
  }

  async attempt(name: string, payload: object): Promise<Attempt[1]> {
    const before = this.#othersProperty();
    const refusal = await refusalOf(this.table.player1.send(name, payload));
    const after = this.#othersProperty();
    const changed = [...new Set([...before.keys(), ...after.keys()])]
      .filter((path) => before.get(path) !== after.get(path))
      .map((path) => `${path}: ${before.get(path)} → ${after.get(path)}`);
    return !refusal || changed.length > 0 ? changed : refusal.key.split(".").at(-1)!;
  }

  /** Every value on the server's copy of the others' actors and of combats. */
  #othersProperty() {
    const { Actor = [], Combat = [] } = this.table.world;
    const values = new Map<string, unknown>();
    const list = (path: string, value: unknown) => {
      if (typeof value !== "object" || value === null) return void values.set(path, value);
      for (const [key, inner] of Object.entries(value))
        if (!["ledger", "entries", "_stats"].includes(key))
          list(`${path}.${inner?._id ? nameOf(inner._id) : key}`, inner);
    };
    for (const document of [...Actor, ...Combat])
      if (document.ownership?.[USER_IDS.player1] !== 3) list(nameOf(document._id), document);
    return values;
  }
}
