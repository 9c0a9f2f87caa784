/**
 * The world that release 1.0.0 saved, which has every type of actor and item, and every kind of card, open and settled.
 * Player 1 owns Anna and Tony, and player 2 owns Boris and Vito.
 */
import { readFileSync } from "node:fs";
import type { Untyped } from "./table.ts";

const saved = JSON.parse(readFileSync(new URL("../fixtures/worlds/1.0.0.json", import.meta.url), "utf8"));

export const SAVED_WORLD = saved.world;

/** The cards' UUIDs, by what each shows. */
export const CARDS: Untyped = saved.cards;

/** An id in that world is a name padded with zeros. */
export const nameOf = (id: string) => id.replace(/0+$/, "");

/** The UUIDs of the actors and items, by those names. */
export const UUIDS: Untyped = {};
for (const { _id } of SAVED_WORLD.Item) UUIDS[nameOf(_id)] = `Item.${_id}`;
for (const { _id, items } of SAVED_WORLD.Actor) {
  UUIDS[nameOf(_id)] = `Actor.${_id}`;
  for (const item of items) UUIDS[nameOf(item._id)] = `Actor.${_id}.Item.${item._id}`;
}
