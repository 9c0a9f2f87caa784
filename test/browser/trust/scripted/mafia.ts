/** A job of Mafia in which every request of the game is sent, and a short episode that ends. */
import type { UserName } from "../../../host/shared/users.ts";
import { mafiaMove } from "../../support/showcase/mafia-play.ts";
import { UUIDS } from "../../support/showcase/uuids.ts";
import type { Director, Named } from "./director.ts";

const STATS = { might: 2, finesse: 1, charisma: 1, wits: 0, bureaucracy: -1 };
const [PARTIAL, MISS] = [
  [4, 4],
  [1, 2],
];

type Cast = Awaited<ReturnType<typeof castOf>>;

export async function mafiaScript(director: Director) {
  const cast = await castOf(director);
  for (const part of [theJob, dealings, debts, moves, advances, misfortunes]) await part(director, cast);
}

async function castOf(director: Director) {
  const crook = { stats: STATS, bucks: 9, heat: { value: 1 }, exposed: true, xp: { value: 3 } };
  const boss = await director.actor("mafiaCharacter", "Boss", crook, "player1");
  const pal = await director.actor("mafiaCharacter", "Pal", { stats: STATS, xp: { value: 4 } }, "player2");
  const modifiers = {
    modifier00000000: { amount: 1, scope: "bureaucracy", source: director.text("A badge") },
  };
  const cop = await director.actor("mafiaNpc", "Cop", { stats: STATS, bucks: 5, modifiers });
  const crew = await director.actor("mafiaCrew", "The crew");
  return { boss, pal, cop, crew, episode: await director.episode("mafia", [boss, pal]) };
}

async function theJob(director: Director, { boss, cop, crew, episode }: Cast) {
  const send = director.send.bind(director, "gm");
  await send("mafia.playJob", { episode, job: (await director.actor("mafiaScene", "The bank")).uuid });
  await send("mafia.bringIn", { episode, npc: null, name: director.text("A teller"), count: 1 });
  await send("mafia.bringIn", { episode, npc: cop.uuid, name: "", count: 1 });
  await send("mafia.sendAway", { episode, npc: cop.uuid });
  await send("mafia.bringIn", { episode, npc: cop.uuid, name: "", count: 1 });
  await send("mafia.setMember", { crew: crew.uuid, member: boss.uuid, step: "join" });
  const call = { actors: [boss.uuid], stat: "wits", illegal: true, stakes: director.text("The alarm") };
  await send("mafia.answerCall", {
    card: await send("mafia.callForRoll", call),
    actor: boss.uuid,
    state: "excused",
  });
}

async function dealings(director: Director, { boss, cop }: Cast) {
  const { text } = director;
  const send = director.send.bind(director, "player1");
  const card = await send("mafia.transfer", {
    from: boss.uuid,
    to: cop.uuid,
    amount: 1,
    reason: text("A bribe"),
  });
  const terms = await director.read(card, "system.terms");
  await director.send("gm", "mafia.answerTransfer", { card, terms, confirmed: true });

  const contact = await director.give(boss.uuid, "contact", "The barber", { formerNames: [text("Sal")] });
  const asked = await send("mafia.askFavour", { contact, wish: text("A shave") });
  await director.send("gm", "mafia.answerFavour", { card: asked, answer: "forDebt" });
  await send("mafia.dropModifier", { actor: boss.uuid, id: "exposed" });
  await send("mafia.changeRespect", { actor: boss.uuid, step: "suspect", reason: text("Loose talk") });
}

async function debts(director: Director, { boss, pal }: Cast) {
  const { text } = director;
  const stranger = () => ({ uuid: null, name: text("A stranger") });
  const owe = (pair: object) =>
    director.send("gm", "mafia.recordFavour", { ...pair, reason: text("A lift") });
  for (const side of ["creditor", "debtor"]) {
    const pair = { creditor: boss, debtor: boss, [side]: stranger() };
    await owe(pair);
    await director.send("gm", "mafia.mergeDebt", { ...pair, into: stranger() });
  }
  const pair = { creditor: pal, debtor: boss };
  await owe(pair);
  await director.send("player1", "mafia.disputeDebt", {
    ...pair,
    complaint: "dispute",
    reason: text("Paid"),
  });
  await director.send("gm", "mafia.settleDebt", { ...pair, verdict: "uphold" });
  const deleted = { uuid: "Actor.deleted000000000", name: text("The departed") };
  await director.send("gm", "mafia.inheritDebts", { deleted, owed: [{ debtor: pal, count: 1, favours: 0 }] });
}

async function make(
  director: Director,
  user: UserName,
  { uuid }: Named,
  options: Parameters<typeof mafiaMove>[2],
) {
  const payload = { ...(await mafiaMove(director, uuid, options)), doing: director.text("schemes") };
  return director.send(user, "mafia.makeMove", payload);
}

async function moves(director: Director, { boss, pal, cop, episode }: Cast) {
  const { text } = director;
  const send = director.send.bind(director, "player1");
  const asSeen = async (card: string) => ({ card, seen: await director.read(card, "system.stakes") });
  const scheme = async (effects: object[], faces = PARTIAL) => {
    const outcome = () => ({
      text: text("It works"),
      picks: 1,
      options: [{ text: text("This"), effects }, { text: text("That") }],
    });
    const outcomes = { success: outcome(), partial: outcome(), miss: outcome() };
    const item = await director.give(boss.uuid, "move", "A scheme", {
      stat: "wits",
      trigger: text("When"),
      outcomes,
    });
    const card = await make(director, "player1", boss, { kind: "move", item, faces });
    return send("mafia.chooseOptions", { card, chosen: [0] });
  };

  const relief = await scheme([{ kind: "debt", amount: -1 }], [6, 5]);
  await send("mafia.recordMoveDebts", { card: relief, party: pal });
  await director.send("player2", "mafia.answerRelief", { ...(await asSeen(relief)), confirmed: true });
  const clock = await director.clock(episode);
  await send("mafia.tickForMove", { card: await scheme([{ kind: "clock", amount: 1 }], MISS), clock });
  await director.send("gm", "clock.tick", { clock, by: 1, game: "mafia" });

  const priced = await make(director, "player1", boss, { faces: PARTIAL });
  await send("mafia.flipMark", { card: priced, mark: "illegal", value: true });
  await director.send("gm", "mafia.namePrice", { card: priced, price: "heat" });
  const lyingLow = await make(director, "player1", boss, { kind: "lieLow", faces: null });
  await director.send("gm", "mafia.approveMove", await asSeen(lyingLow));

  const gun = await director.give(cop.uuid, "weapon", "A gun", { rating: 0, power: 1 });
  const shot = await make(director, "gm", cop, { kind: "fight", item: gun });
  await director.send("gm", "mafia.aimMove", { card: shot, target: pal.uuid });
  await director.send("player2", "mafia.affectTarget", await asSeen(shot));

  await scheme(["wits", "bureaucracy"].map((scope) => ({ kind: "modifier", amount: 1, scope })));
  await send("mafia.makeMove", {
    ...(await mafiaMove(director, boss.uuid)),
    dice: await director.dice([6, 5], 1),
  });
}

async function advances(director: Director, { boss, pal, crew }: Cast) {
  const reward = { actors: [pal.uuid], job: director.text("The bank job"), bucks: 2, fund: crew.uuid };
  await director.send("gm", "mafia.rewardJob", reward);
  for (const [user, { uuid: actor }] of [
    ["player1", boss],
    ["player2", pal],
  ] as const)
    await director.send(user, "mafia.takeAdvance", { actor, choice: { kind: "stat", stat: "bureaucracy" } });
  const playbook = { playbook: UUIDS.playbook, parts: [], moves: [UUIDS.move], forget: [] };
  await director.send("player2", "mafia.takePlaybook", { actor: pal.uuid, ...playbook });
}

/** A character applies, is jailed and wounded, and dies. Their episode ends. */
async function misfortunes(director: Director) {
  const { text } = director;
  const asGm = director.send.bind(director, "gm");
  const asPlayer = director.send.bind(director, "player1");
  const plight = { stats: STATS, status: "arrested", heat: { value: 5 }, wounds: { value: 3, max: 3 } };
  const loser = await director.actor("mafiaCharacter", "Loser", plight, "player1");
  const actor = loser.uuid;
  await asGm("application.sendBack", { actor, comment: text("Too grim") });
  await asPlayer("application.submit", { actor });
  await asGm("application.approve", { actor });
  const item = { id: "edited0000000000", name: text("A contact") };
  const edit = { op: "set", item, path: "name", from: text("Before"), to: text("After") };
  await asPlayer("application.noteEdits", { actor, edits: [edit, { op: "added", name: text("A knife") }] });

  const episode = await director.episode("mafia", [loser]);
  await asGm("mafia.judgeBreakOut", { actor, succeeded: true });
  await asPlayer("mafia.takeNewName", { actor, name: text("Nobody") });
  await asPlayer("mafia.treatWound", { actor, treatment: "medic" });
  await asPlayer("mafia.takeTrauma", { actor, stat: "might" });
  await asPlayer("editByHand", { document: actor, path: "name", edit: { to: text("Somebody") } });
  await asGm("editByHand", { document: actor, path: "system.wounds.value", edit: { by: 1 } });
  await asGm("mafia.pronounceDead", { actor });
  await asGm("episode.end", { episode });
  await asGm("application.sendBack", { actor, comment: text("Start again") });
}
