/** Play that random clicks seldom begin. The GM sets it up and leaves, and the players carry it on. */
import { Backstage } from "../../support/requests.ts";
import type { Session } from "./session.ts";
import { uuidOf, type StoredActor } from "./stored.ts";

const ROUNDS_ALONE = 4;

/** Gives the UUID of the request's card. */
function send(session: Session, user: "gm" | "player1", name: string, payload: object) {
  session.count(name);
  return new Backstage(session.table, session.seat("gm")).send(user, name, payload);
}

/** New characters, who are at the main table and have all that they began with. */
async function freshCast(session: Session, type: RegExp) {
  await session.table.quiet();
  const uuids: string[] = [];
  for (const actor of session.players(type)) uuids.push(await session.replace(actor));
  await session.table.quiet();
  const ofPlayer1 = await session.run<string[]>(
    session.seat("player1"),
    "return game.actors.filter(({ isOwner }) => isOwner).map(({ uuid }) => uuid);",
  );
  const cast = session.actors.filter((actor) => uuids.includes(uuidOf(actor)));
  const isFirst = (actor: StoredActor) => ofPlayer1!.includes(uuidOf(actor));
  return [cast.find(isFirst)!, cast.find((actor) => !isFirst(actor))!] as const;
}

async function leaveToPlayers(session: Session) {
  await session.table.quiet();
  await session.seat("gm").leave();
  for (let round = 0; round < ROUNDS_ALONE; round += 1) {
    await session.everyone("await typeOnCard(turn); await playCard(turn); await answerCards(turn);");
    await session.table.quiet();
  }
  await session.table.join("gm");
}

export async function fateByTheBook(session: Session) {
  const [first, second] = await freshCast(session, /fateCharacter/);
  const lanes = [first, second].map((actor) => ({ actor: uuidOf(actor) }));
  const aspect = `${uuidOf(second)}.Item.${second.items[0]!._id}`;
  await session.run(session.seat("gm"), 'await game.system.api.fate.setRules("book");');

  const task = (name: string) => [{ task: name, difficulty: 2 }];
  const start = (terms: object) => send(session, "gm", "fate.startContest", { title: "", ...terms });
  await start({ kind: "contest", lanes });
  const challenge = await start({ kind: "challenge", lanes: task("The door") });
  await send(session, "gm", "fate.addTasks", { card: challenge, lanes: task("The fire") });
  const proposal = await send(session, "player1", "fate.offerCompel", { aspect, by: uuidOf(first) });
  await send(session, "gm", "fate.judgeCompel", { card: proposal, approved: true });
  await session.run(
    session.seat("player1"),
    `const [actor, target] = ${JSON.stringify(lanes)}.map((lane) => fromUuidSync(lane.actor));
    for (const action of ["advantage", "attack"])
      await game.system.api.fate.roll(actor, { approach: "forceful", action, target });`,
  );
  await leaveToPlayers(session);
}

export async function debtsAndClocks(session: Session) {
  const [first, second] = await freshCast(session, /mafiaCharacter/);
  const [debtor, creditor] = [first, second].map((actor) => ({ uuid: uuidOf(actor), name: actor.name }));
  const stranger = { uuid: null, name: "A stranger" };
  await send(session, "player1", "mafia.recordFavour", { debtor, creditor: stranger, reason: "" });
  await send(session, "gm", "mafia.mergeDebt", { debtor, creditor: stranger, into: creditor });
  await session.run(
    session.seat("gm"),
    `const { clocks } = game.system.api;
    await clocks.tick(await clocks.create({ name: "The police", segments: 2 }));`,
  );

  const effects = [
    { kind: "debt", amount: -1 },
    { kind: "clock", amount: 1 },
  ];
  const move = {
    name: "Square up",
    type: "move",
    system: { roll: "none", outcomes: { success: { effects } } },
  };
  const card = await session.run<string>(
    session.seat("player1"),
    `const actor = fromUuidSync("${uuidOf(first)}");
    const [move] = await actor.createEmbeddedDocuments("Item", [${JSON.stringify(move)}]);
    return (await game.system.api.mafia.roll(actor, { move })).uuid;`,
  );
  await send(session, "player1", "mafia.recordMoveDebts", { card, party: creditor });
  await leaveToPlayers(session);
}
