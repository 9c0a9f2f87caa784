/** What must hold whenever no request is half done. Each check gives its complaints. */
import type { World } from "../../../host/shared/protocol.ts";
import type { Books } from "./books.ts";
import { actorsOf, booked, cardsOf, COUNTERS, holding, numberAt, sum, uuidOf } from "./stored.ts";
import type { StoredActor } from "./stored.ts";
import { testimonyOf } from "./testimony.ts";

const POOL = "the GM's pools";

export function audit(world: World, books: Books): string[] {
  return [ledgersAddUp, cardsAddUp, nothingTwice, receiptsAreKept, tracksAreInBounds].flatMap((check) =>
    check(world, books),
  );
}

function ledgersAddUp(world: World, { accounts }: Books) {
  const currencies = new Set(Object.values(COUNTERS).map(([currency]) => currency));
  return actorsOf(world).flatMap((actor) => {
    const { opening, entries } = accounts.get(uuidOf(actor))!;
    return [...currencies].flatMap((currency) => {
      const [held, due] = [holding(actor, currency), holding(opening, currency) + booked(entries, currency)];
      return held === due ? [] : `${actor.name} holds ${held} ${currency}, and the ledger says ${due}`;
    });
  });
}

/** Only what no card states is taken from ledgers: hand edits, endings, and what deleted cards did. */
function cardsAddUp(world: World, { accounts }: Books) {
  const testimonies = new Map(cardsOf(world).map((card) => [card._id, testimonyOf(card)]));
  const claims = [...testimonies.values()].flatMap((testimony) => testimony ?? []);
  const everyone = [...accounts.values()].map(({ opening }) => opening);
  const purseOf = (actor?: StoredActor) =>
    !actor || /fate(Npc|Scene)/.test(actor.type) ? POOL : uuidOf(actor);
  const named = (who: string | null) => everyone.find((actor) => [uuidOf(actor), actor.name].includes(who!));

  return [...new Set(actorsOf(world).map(purseOf))].flatMap((purse) =>
    (["points", "bucks", "xp"] as const).flatMap((currency) => {
      const holders = actorsOf(world).filter((actor) => purseOf(actor) === purse);
      const unstated = holders.map((actor) => {
        const { opening, entries } = accounts.get(uuidOf(actor))!;
        return (
          holding(opening, currency) +
          booked(
            entries.filter(({ card }) => !testimonies.get(card!)),
            currency,
          )
        );
      });
      const stated = claims.filter(([who, each]) => each === currency && purseOf(named(who)) === purse);
      const due = sum([...unstated, ...stated.map(([, , amount]) => amount)]);
      const held = sum(holders.map((actor) => holding(actor, currency)));
      const name = purse === POOL ? POOL : holders[0]!.name;
      return held === due ? [] : `${name} holds ${held} ${currency}, and the cards say ${due}`;
    }),
  );
}

function nothingTwice(_world: World, { accounts }: Books) {
  return [...accounts.values()].flatMap(({ opening, entries }) => {
    const deeds = entries.flatMap(({ id, reverses }) => [
      `entry ${id}`,
      ...(reverses ? [`undo of ${reverses}`] : []),
    ]);
    const repeats = deeds.filter((deed, index) => deeds.indexOf(deed) !== index);
    return repeats.map((deed) => `${opening.name} has ${deed} twice`);
  });
}

/** This covers what is not a number too: items, stress boxes, free invokes and debts. */
function receiptsAreKept(world: World, { accounts }: Books) {
  const present = actorsOf(world).map((actor) => ({ actor, ...accounts.get(uuidOf(actor))! }));
  return cardsOf(world).flatMap(({ _id, type, system: { trail } }) =>
    present.flatMap(({ actor, entries }) => {
      const own = entries.filter(({ card, reverses }) => card === _id && !reverses).map(({ id }) => id);
      const receipts = trail.receipts
        .filter((each) => each.actor === uuidOf(actor))
        .map(({ entry }) => entry);
      const standing = own.filter((id) => !entries.some(({ reverses }) => reverses === id));
      if (String(own.toSorted()) !== String(receipts.toSorted()))
        return `${type} ${_id} and the ledger of ${actor.name} disagree`;
      return trail.undoneBy !== null && standing.length > 0
        ? `${type} ${_id} is undone, but not for ${actor.name}`
        : [];
    }),
  );
}

function tracksAreInBounds(world: World) {
  return actorsOf(world).flatMap((actor) => {
    const limits: Record<string, number | undefined> = {
      "system.xp.value": 4,
      "system.heat.value": 5,
      "system.wounds.value": numberAt(actor, "system.wounds.max"),
    };
    const outside = Object.keys(COUNTERS).filter((path) => {
      const value = numberAt(actor, path) ?? 0;
      return value < 0 || value > (limits[path] ?? Infinity);
    });
    return outside.map((path) => `${actor.name} has ${path} out of bounds`);
  });
}
