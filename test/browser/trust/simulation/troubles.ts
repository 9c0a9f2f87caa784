/** The things that go wrong at a real table. Each plays one round, and leaves a GM and two players seated. */
import { setTimeout as sleep } from "node:timers/promises";
import { USER_IDS } from "../../../host/shared/users.ts";
import type { Session } from "./session.ts";
import { debtsAndClocks, fateByTheBook } from "./staged.ts";
import { cardsOf, holding, uuidOf } from "./stored.ts";

const PLAYERS = ["player1", "player2"] as const;

const ROUNDS_TO_WRITE = 20;

/** Seats one more GM, who becomes the writer. A tab notes each later claim that it makes, for `writerOf`. */
async function addGm(session: Session, user: "gm" | "gm2") {
  await session.table.join(user);
  const note = `Hooks.on("preUpdateUser", (_user, { flags }) => {
    window.claim = flags?.[game.system.id]?.tab ?? window.claim;
  });`;
  await Promise.all(session.table.seats.map((seat) => session.run(seat, note)));
}

/** The GM's tab that came last, unless another has taken over because that one was slow. */
async function writerOf(session: Session) {
  const tabs = session.table.seats.filter(({ isGm }) => isGm);
  const isClaimed = `const claims = game.users.filter((user) => user.isGM && user.active)
    .map((user) => user.getFlag(game.system.id, "tab"));
    return claims.sort((first, second) => parseInt(second) - parseInt(first) || (first < second ? -1 : 1))[0] === window.claim;`;
  for (const tab of tabs) if (await session.run(tab, isClaimed)) return tab;
  return tabs.at(-1)!;
}

/** Closes the writer's page while the server has one of the writes in hand. Gives whose page it was. */
async function dropMidRequest(session: Session) {
  const { table, random } = session;
  await table.quiet();
  const writer = await writerOf(session);
  const held = table.holdWrite(1 + random.below(4), (_operation, user) => user === writer.userId);
  let reached = false;
  void held.reached.then(() => (reached = true));
  const players = PLAYERS.map((user) => session.seat(user));
  for (let round = 0; !reached; round += 1) {
    if (round === ROUNDS_TO_WRITE) throw new Error(`The players play, and ${writer.user} writes nothing`);
    await session.play({ seats: players });
  }
  const lands = random.below(2) === 0;
  await Promise.all([writer.page.close(), lands && held.release()]);
  await session.play();
  return writer.user;
}

/** Runs the same code for both players at once, with `own(type)` for a character of theirs. */
async function race(session: Session, isGmAway: boolean, call: string, preparation = "") {
  const own = "const own = (type) => game.actors.find((actor) => actor.type === type && actor.isOwner);";
  const both = (code: string) =>
    Promise.all(
      PLAYERS.map((user) => session.run(session.seat(user), `${own} const { api } = game.system; ${code}`)),
    );
  await session.table.quiet();
  await both(preparation);
  if (isGmAway) await session.seat("gm").leave();
  session.table.delay(10);
  await both(`await ${call}.catch(unlessRefused);`);
  PLAYERS.forEach(() => session.count("api.race"));
  if (isGmAway) await session.table.join("gm");
}

function requireOne(what: string, takers: number) {
  if (takers !== 1) throw new Error(`${what} went to ${takers} players`);
}

async function lastFreeInvoke(session: Session, isGmAway: boolean) {
  const scene = uuidOf(session.actors.find(({ system }) => system.current)!);
  const aspect = {
    name: "An opening",
    type: "aspect",
    system: { kind: "situation", freeInvokes: { players: 1 } },
  };
  for (const hero of session.players(/fateCharacter/)) await session.replace(hero);
  const uuid = await session.run<string>(
    session.seat("gm"),
    `return (await (await fromUuid("${scene}")).createEmbeddedDocuments("Item", [${JSON.stringify(aspect)}]))[0].uuid;`,
  );
  await race(
    session,
    isGmAway,
    `api.fate.invoke(window.rolled, { actor: own("fateCharacter"), aspect: await fromUuid("${uuid}"), effect: "bonus" })`,
    'window.rolled = await api.fate.roll(own("fateCharacter"), { approach: "quick", difficulty: 2 });',
  );
  const invokes = cardsOf(session.table.host.world).flatMap(
    ({ system }) => (system.invokes ?? []) as { aspect: { uuid: string }; price: string }[],
  );
  requireOne(
    "The free invoke",
    invokes.filter((each) => each.aspect.uuid === uuid && each.price === "free").length,
  );
}

async function lastBuck(session: Session, isGmAway: boolean) {
  const members = [];
  for (const crook of session.players(/mafiaCharacter/))
    members.push({ uuid: await session.replace(crook), name: "", mayDraw: true });
  const crew = await session.replace(session.players(/mafiaCrew/)[0]!, { bucks: 1, members });
  const cash = () => session.players(/mafiaCharacter/).map((crook) => holding(crook, "bucks"));
  const before = cash();
  await race(session, isGmAway, `api.mafia.transfer(await fromUuid("${crew}"), own("mafiaCharacter"))`);
  requireOne("The last buck", cash().filter((bucks, index) => bucks > before[index]!).length);
}

/** The world is checked after each. A long one can also `check` it on the way. */
export type Troubles = Record<
  string,
  (session: Session, check: (moment: string) => Promise<void>) => Promise<unknown>
>;

export const TROUBLES: Troubles = {
  "delayed messages"(session) {
    session.table.delay(() => session.random.below(30));
    return session.play();
  },

  "double clicks": (session) => session.play({ doubleClicks: true }),

  "the last free invoke": (session) => lastFreeInvoke(session, false),
  "the last free invoke, with no GM": (session) => lastFreeInvoke(session, true),
  "the last buck": (session) => lastBuck(session, false),
  "the last buck, with no GM": (session) => lastBuck(session, true),

  "contests, compels and help, with no GM": fateByTheBook,
  "debts and clocks, with no GM": debtsAndClocks,

  async "an absent GM, who returns"(session) {
    await session.seat("gm").leave();
    await session.play({ turns: 6 });
    await Promise.all([session.play(), session.table.join("gm")]);
  },

  async "a frozen GM, who wakes"(session) {
    const wake = await session.table.freeze(session.seat("gm"));
    await session.play();
    await sleep(session.random.below(4000));
    await Promise.all([session.play(), wake()]);
  },

  async "two GMs, and the writer drops out"(session) {
    await addGm(session, "gm2");
    await session.play();
    await session.table.join(await dropMidRequest(session));
    await Promise.all([session.play(), session.seat("gm2").page.close()]);
  },

  async "one GM in two tabs"(session) {
    await addGm(session, "gm");
    await session.play();
    await dropMidRequest(session);
  },

  async "the only GM drops out"(session) {
    await dropMidRequest(session);
    await session.table.join("gm");
  },

  async "a reload"(session) {
    const seat = session.random.pick(session.table.seats)!;
    session.table.delay(5);
    const playing = session.play();
    await seat.page.waitForTimeout(60);
    await Promise.all([playing, seat.reload()]);
  },

  "a failed write"(session) {
    const byWriter = (_operation: unknown, user: string) => user === USER_IDS.gm;
    for (const nth of [2, 8]) session.table.failWrite(nth + session.random.below(5), byWriter);
    return session.play();
  },

  "deletions in mid-play"(session) {
    const { random, table } = session;
    const holder = random.pick(session.actors.filter(({ items }) => items.length > 0))!;
    const cards = cardsOf(table.host.world).slice(-4);
    const actor = random.pick(session.players(/Character|Npc/).filter((each) => each !== holder))!;
    table.delay(5);
    return Promise.all([
      session.play(),
      session.replace(actor),
      session.remove(`${uuidOf(holder)}.Item.${random.pick(holder.items)!._id}`),
      session.remove(`ChatMessage.${random.pick(cards)?._id}`),
    ]);
  },
};
