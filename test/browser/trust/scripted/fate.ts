/** An episode of Fate in which every request of the game is sent. Cards of most kinds are left open. */
import type { UserName } from "../../../host/shared/users.ts";
import { fateRoll } from "../../support/showcase/fate-play.ts";
import type { Director } from "./director.ts";

const BLANK = [0, 0, 0, 0];
const HERO = { approaches: { forceful: 3 }, fatePoints: 9 };

type Cast = Awaited<ReturnType<typeof castOf>>;

export async function fateScript(director: Director) {
  await director.gm.page.evaluate('game.system.api.fate.setRules("book")');
  await director.gm.setSetting("fateOwnConsequences", true);
  const cast = await castOf(director);
  for (const part of [scenes, rewards, advantages, attacks, contests, callsAndCompels, turns, leftOpen])
    await part(director, cast);
}

async function castOf(director: Director) {
  const [hero, ally, foe] = [
    await director.actor("fateCharacter", "Hero", HERO, "player1"),
    await director.actor("fateCharacter", "Ally", HERO, "player2"),
    await director.actor("fateNpc", "Foe", { approaches: HERO.approaches }),
  ];
  const stunt = (system: object) => director.give(hero.uuid, "stunt", "A knack", system);
  return {
    ...{ hero: hero.uuid, ally: ally.uuid, foe: foe.uuid },
    concept: await director.give(hero.uuid, "aspect", "A concept", { kind: "concept" }),
    wound: await director.give(hero.uuid, "consequence", "A wound", { severity: "severe" }),
    bonus: await stunt({ effect: "bonus", approach: "forceful", action: "overcome" }),
    guard: await stunt({ effect: "bonus", approach: "forceful", action: "defend" }),
    fact: await stunt({ effect: "fact", uses: { spent: 0, max: 1 } }),
    scene: (await director.actor("fateScene", "The bridge")).uuid,
    episode: await director.episode("fate", [hero, ally]),
  };
}

async function roll(director: Director, user: UserName, actor: string, more: object, faces = BLANK) {
  const payload = await fateRoll(director, actor, { doing: director.text("acts"), ...more }, faces);
  return director.send(user, "fate.roll", payload);
}

/** A Careful throw, which makes 0. */
async function thrown(director: Director, more: object) {
  return { approach: "careful", dice: await director.dice(BLANK), doing: director.text("tries"), ...more };
}

async function scenes(director: Director, { episode, scene, foe, ally }: Cast) {
  const send = director.send.bind(director, "gm");
  const current = () => director.find(`system.current && system.episode === "${episode}"`);
  await director.gm.update(await current(), { "system.current": false });
  await director.send("player1", "fate.makeFirstScene", { episode });
  await send("fate.end", { ending: "scene", episode, scene: await current() });
  await send("fate.openScene", { scene, episode });
  await send("fate.addNewNpc", { scene, name: director.text("A bystander"), side: "others" });
  await send("fate.addNpc", { scene, npc: foe, side: "opponents" });
  await send("fate.setSide", { scene, actor: foe, side: null });
  await send("fate.bringIn", { scene, actor: foe });
  for (const to of [null, episode]) await send("episode.move", { game: "fate", actors: [ally], to });
}

async function rewards(director: Director, { hero, ally, fact }: Cast) {
  const { text } = director;
  const stunt = () => ({ name: text("A trick"), system: { effect: "custom", benefit: text("A benefit") } });
  await director.send("player1", "fate.useStunt", { stunt: fact });
  await director.send("gm", "fate.awardPoints", { actors: [hero, ally], reason: text("Valour"), points: 1 });
  await director.send("gm", "fate.grantAdvancement", { actors: [ally], reason: text("Wisdom"), step: 5 });
  const item = await director.give(ally, "stunt", "An old trick");
  await director.send("player2", "fate.advance", {
    actor: ally,
    advancement: await director.read(ally, "system.advancements[0].id"),
    choices: {
      ...{ aspect: { change: "add", name: text("Wary") }, concept: text("A veteran") },
      ...{ stunt: { item, replacement: stunt() }, newStunt: stunt(), extraStunt: stunt(), refresh: true },
    },
  });
}

async function advantages(director: Director, { hero, ally, scene, concept, bonus }: Cast) {
  const send = director.send.bind(director, "player1");
  const made = await roll(director, "player1", hero, { action: "advantage" });
  await send("fate.arrange", { card: made, difficulty: 1 });
  await send("fate.settle", { card: made, aspectName: director.text("A loose plank") });
  const aspect = await director.read(scene, "items.contents[0].uuid");
  await send("fate.renameAspect", { aspect, name: director.text("A rotten plank") });

  const card = await roll(director, "player1", hero, { aim: aspect, difficulty: 2 });
  await send("fate.applyStunt", { card, party: "acting", stunt: bonus, applied: true });
  await director.send("player2", "fate.help", { card, actor: ally, party: "acting", helps: true });
  await send("sayIntent", { card, key: "roll", text: director.text("leaps") });
  await send("fate.invoke", { card, actor: hero, aspect: concept, effect: "bonus" });
  await send("fate.takeBackInvoke", { card, invoke: await director.read(card, "system.invokes[0].id") });
}

async function attacks(director: Director, { hero, ally, foe, wound, guard }: Cast) {
  const send = director.send.bind(director, "player1");
  const attack = (target: string) => roll(director, "gm", foe, { action: "attack", target });
  const card = await attack(hero);
  await director.send("gm", "fate.invoke", { card, actor: foe, aspect: wound, effect: "bonus" });
  await send("fate.refuseInvoke", { card, invoke: await director.read(card, "system.invokes[0].id") });
  await send("fate.defend", await thrown(director, { card }));
  await send("fate.absorb", { card, boxes: [3] });
  await director.send("gm", "fate.reopen", { card });
  const consequences = [{ severity: "mild", name: director.text("A bruise") }];
  await send("fate.absorb", { card, boxes: [1], consequences });

  const parried = { card: await attack(hero), approach: "forceful", stunt: guard, burden: wound };
  await send("fate.defend", await thrown(director, parried));

  const stunt = await director.give(hero, "stunt", "A low blow", { effect: "wound", severity: "mild" });
  const blow = await roll(director, "player1", hero, {
    action: "attack",
    target: foe,
    stunt,
    burden: wound,
    modifier: 2,
  });
  await director.send("gm", "fate.waiveDefence", { card: blow });
  await director.send("gm", "fate.settle", { card: blow, consequenceName: director.text("A sprain") });

  const conceded = await director.send("player2", "fate.concede", { actor: ally, card: await attack(ally) });
  await director.send("gm", "undo", { card: conceded });
}

async function contests(director: Director, { hero, ally, episode, concept, bonus }: Cast) {
  const send = director.send.bind(director, "gm");
  const lanes = () => [{ task: director.text("A task"), difficulty: 1 }];
  const title = director.text("The flood");
  const card = await send("fate.startContest", { kind: "challenge", title, lanes: lanes(), episode });
  await send("fate.addTasks", { card, lanes: [{ ...lanes()[0], actor: ally }] });
  const attempt = { card, lane: 0, round: 0, actor: hero, approach: "forceful", stunt: bonus };
  await director.send("player1", "fate.rollInContest", await thrown(director, attempt));
  const entry = await director.read(card, "system.attempts[0].id");
  await director.send("player1", "fate.invoke", {
    card,
    entry,
    actor: hero,
    aspect: concept,
    effect: "bonus",
  });
  await director.send("player2", "fate.help", { card, entry, actor: ally, party: "acting", helps: true });
  await send("fate.closeContest", { card });
  await send("fate.reopenContest", { card, step: await director.read(card, "system.trail.request") });
  await director.send(
    "player2",
    "fate.rollInContest",
    await thrown(director, { card, lane: 1, round: 0, actor: ally }),
  );
  await send("fate.scoreContest", { card, round: 0 });
}

async function callsAndCompels(director: Director, { hero, ally, concept }: Cast) {
  const call = { actors: [hero, ally], action: "overcome", approach: null, difficulty: 2 };
  const card = await director.send("gm", "fate.callForRoll", { ...call, reason: director.text("An ambush") });
  await director.send("player1", "fate.answerRollCall", { card, actor: hero });
  await director.send("gm", "fate.closeRollCall", { card });

  const proposal = { aspect: concept, by: ally, complication: director.text("A rival appears") };
  const proposed = await director.send("player2", "fate.offerCompel", proposal);
  const offer = await director.send("gm", "fate.judgeCompel", { card: proposed, approved: true });
  await director.send("player1", "fate.answerCompel", { card: offer, accepted: false });
}

async function turns(director: Director, { hero, ally, episode }: Cast) {
  const combatants = [hero, ally].map((uuid, index) => ({ actorId: uuid.split(".")[1], initiative: -index }));
  const data = { round: 1, turn: 0, combatants, flags: { "fate-and-family": { episode } } };
  const pass = await director.gm.page.evaluate<object>(
    `Combat.implementation.create(${JSON.stringify(data)})
      .then(({ id, turns }) => ({ combat: id, from: turns[0].id, to: turns[1].id }))`,
  );
  await director.send("player1", "passTurn", pass);
  await director.send("gm", "clock.tick", { clock: await director.clock(episode), by: 1, game: "fate" });
}

/** These texts are shown only until the roll is settled. */
async function leftOpen(director: Director, { hero, ally, foe }: Cast) {
  const { text } = director;
  const named = await roll(director, "player1", hero, { action: "advantage", difficulty: 1 });
  await director.send("player1", "fate.choose", { card: named, aspectName: text("A rope") });

  const card = await roll(director, "gm", foe, { action: "attack", target: ally, modifier: 9 });
  await director.send("player2", "fate.waiveDefence", { card });
  const consequenceNames = { mild: [text("A cut")], moderate: [text("A gash")], severe: [text("A break")] };
  const marking = { shifts: 12, boxes: [], slots: Object.keys(consequenceNames) };
  await director.send("player2", "fate.prepare", { card, consequenceNames, marking });
}
