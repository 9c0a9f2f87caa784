/**
 * Fate at the table in Node. `setScene` renews every binding here: player1 plays Anna and player2 Boris, each with
 * three points, and the GM the troll, with a pool of two. All are Forceful +3, Quick and Flashy +2, and +1 otherwise.
 */
import { game } from "../../host/core/game.ts";
import { ANNA, BORIS, faces, sceneWith, TROLL } from "../../support/fate.ts";
import {
  openTable,
  type Table,
  type TableOptions,
  type TableUser,
  type Untyped,
} from "../../support/table.ts";

export let table: Table;
export let gm: TableUser, player1: TableUser, player2: TableUser;
export let anna: Untyped, boris: Untyped, troll: Untyped, scene: Untyped;

export async function setScene(options?: TableOptions) {
  table = await openTable(options);
  ({ gm, player1, player2 } = table);
  anna = await table.createActor(ANNA, { owner: "player1" });
  boris = await table.createActor(BORIS, { owner: "player2" });
  troll = await table.createActor(TROLL);
  scene = await table.createActor(sceneWith(troll.uuid));
}

export const t = (key: string, data?: Untyped) => table.t(`FAF.Fate.${key}`, data);

const playerOf = (actor: Untyped) => (actor === anna ? player1 : actor === boris ? player2 : gm);

/** Dice that a refused call leaves unrolled must not fall to the next. */
async function withDice(sum: number, call: () => Promise<Untyped>) {
  table.queueFaces(faces(sum));
  try {
    return await call();
  } finally {
    table.clearFaces();
  }
}

/** Rolled by whoever plays the actor. `dice` is the sum of the four. */
export function roll(actor: Untyped, approach: string | undefined, { dice = 0, ...options }: Untyped = {}) {
  return withDice(dice, () => playerOf(actor).api.fate.roll(actor, { approach, ...options }));
}

export function defend(
  user: TableUser,
  card: Untyped,
  approach: string,
  { dice = 0, ...options }: Untyped = {},
) {
  return withDice(dice, () => user.api.fate.defend(card, { approach, ...options }));
}

/** A null actor is the GM. By default it adds 2, and is sent by whoever plays the actor. */
export function invoke(actor: Untyped, card: Untyped, name: string, options: Untyped = {}) {
  const { dice = 0, user = playerOf(actor), effect = "bonus", party } = options;
  return withDice(dice, () => user.api.fate.invoke(card, { actor, aspect: item(name), effect, party }));
}

/** Sends a request about a card, as one of its buttons would. */
export function send(user: TableUser, request: string, card: Untyped, payload: object = {}) {
  return user.send(request, { card: card.uuid, ...payload });
}

/** Gives a stunt of the compendium. */
export async function teach(actor: Untyped, slug: string) {
  return (await table.give(actor, await table.entry("fate-stunts", slug)))[0];
}

export const actors = (): Untyped[] => game.actors.contents;

/** Whoever holds it. */
export const item = (name: string): Untyped =>
  actors()
    .flatMap(({ items }) => items.contents)
    .find((each) => each.name === name);

export const namesOf = (actor: Untyped, type: string): string[] =>
  actor.items
    .filter((each: Untyped) => each.type === type)
    .map(({ name }: Untyped) => name)
    .sort();

export const boosts = (actor: Untyped) =>
  actor.items.filter(({ system }: Untyped) => system.kind === "boost").length;

/** The values of the marked stress boxes. */
export const marked = (actor: Untyped) =>
  actor.system.stressBoxes.flatMap((box: Untyped) => (box.marked ? box.value : []));

export const points = () => ({
  anna: anna.system.fatePoints,
  boris: boris.system.fatePoints,
  pool: scene.system.pool,
});

/** Such as "5:3 success", or "5" with no opposition. */
export async function score(card: Untyped, reader = gm) {
  const { total, opposition, outcome } = await reader.api.fate.result(card);
  return opposition === null ? `${total}` : `${total}:${opposition} ${outcome}`;
}

/** The card's controls that have this action. */
export async function offered(user: TableUser, card: Untyped, action: string) {
  return (await user.controls(card, { panel: "invoke" })).filter((control) => control.action === action);
}

/** Everything stored on the actors but their ledgers. */
export function snapshot() {
  return actors().map((actor) => {
    const { system, items } = actor.toObject();
    const byId = items.map(({ _id, name, type, sort, system }: Untyped) => [
      _id,
      { name, type, sort, system },
    ]);
    return { ...system, ledger: null, entries: null, items: Object.fromEntries(byId) };
  });
}
