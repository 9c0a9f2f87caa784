import type { UserName } from "../../../host/shared/users.ts";
import type { Backstage } from "../requests.ts";
import { UUIDS } from "./uuids.ts";
import type { Words } from "./words.ts";

const { anna, boris, baron, hall } = UUIDS;

/** A Forceful roll's payload, which with blank faces makes 3 for anyone who has approaches. */
export async function fateRoll(backstage: Backstage, actor: string, more = {}, faces = [0, 0, 0, 0]) {
  const dice = await backstage.dice(faces, 3);
  return { actor, dice, approach: "forceful", action: "overcome", visibility: "public", ...more };
}

/** A Careful defence's payload, which makes 0. */
async function fateDefence(backstage: Backstage, card: string) {
  return { card, approach: "careful", dice: await backstage.dice([0, 0, 0, 0]) };
}

export async function playFate(backstage: Backstage, words: Words) {
  return { ...(await bookkeeping(backstage, words)), ...(await exchanges(backstage, words)) };
}

async function bookkeeping(backstage: Backstage, { text }: Words) {
  const reason = text("For holding the bridge", "За оборону моста");
  const actors = [anna, boris];
  const call = { actors, action: "overcome", approach: null, difficulty: 2, reason };

  await backstage.send("gm", "fate.openScene", { scene: UUIDS.cellar });
  // Boris sits it out, and so keeps his boost.
  await backstage.send("gm", "fate.setSide", { scene: UUIDS.cellar, actor: boris, side: null });
  const fateEnding = await backstage.send("gm", "fate.end", {
    ending: "scene",
    scene: UUIDS.cellar,
    next: hall,
  });
  const fateAward = await backstage.send("gm", "fate.awardPoints", { actors, reason, points: 2 });
  const fateGrant = await backstage.send("gm", "fate.grantAdvancement", { actors, reason, step: 1 });
  const fateAdvancement = await backstage.send("player2", "fate.advance", {
    actor: boris,
    advancement: await backstage.read(boris, "system.advancements[0].id"),
    choices: { aspect: { change: "add", name: text("Knows the passes", "Знает перевалы") } },
  });
  const fateCompelAnswered = await backstage.send("gm", "fate.offerCompel", { aspect: UUIDS.annaTrouble });
  await backstage.send("player1", "fate.answerCompel", { card: fateCompelAnswered, accepted: true });
  const fateCallClosed = await backstage.send("gm", "fate.callForRoll", call);
  await backstage.send("gm", "fate.closeRollCall", { card: fateCallClosed });
  return {
    ...{ fateEnding, fateAward, fateGrant, fateAdvancement, fateCompelAnswered, fateCallClosed },
    fateCompelOpen: await backstage.send("gm", "fate.offerCompel", { aspect: UUIDS.borisConcept }),
    fateCallOpen: await backstage.send("gm", "fate.callForRoll", call),
    fateStunt: await backstage.send("player1", "fate.useStunt", { stunt: UUIDS.annaFact }),
  };
}

async function exchanges(backstage: Backstage, { text }: Words) {
  const roll = async (user: UserName, actor: string, more: object, faces?: number[]) =>
    backstage.send(user, "fate.roll", await fateRoll(backstage, actor, more, faces));
  const invoke = (user: UserName, card: string, actor: string | null, aspect: string, effect = "bonus") =>
    backstage.send(user, "fate.invoke", { card, actor, aspect, effect });
  const defended = async (user: UserName, card: string) =>
    backstage.send(user, "fate.defend", await fateDefence(backstage, card));

  const fateAbsorbed = await defended("gm", await roll("player1", anna, { action: "attack", target: baron }));
  const consequences = [{ severity: "mild", name: text("A black eye", "Синяк под глазом") }];
  await backstage.send("gm", "fate.absorb", { card: fateAbsorbed, boxes: [1], consequences });

  const fateAdvantage = await roll("player2", boris, { action: "advantage", difficulty: 1 });
  const aspectName = text("An overturned table", "Опрокинутый стол");
  await backstage.send("player2", "fate.settle", { card: fateAdvantage, aspectName });

  const fateUndone = await roll("player2", boris, { difficulty: 4 });
  await invoke("player2", fateUndone, boris, UUIDS.borisConcept);
  await backstage.send("player2", "undo", { card: fateUndone });

  const fateConceded = await roll("player1", anna, { action: "attack", target: UUIDS.guards });
  await backstage.send("gm", "fate.concede", { actor: UUIDS.guards, card: fateConceded });

  const fateInvoked = await roll("player1", anna, { difficulty: 4, stunt: UUIDS.annaBonus }, [1, -1, 0, -1]);
  await invoke("gm", fateInvoked, null, UUIDS.hallSecret, "hinder");
  await invoke("player1", fateInvoked, anna, UUIDS.annaConcept);

  const fateHit = await defended("player2", await roll("gm", baron, { action: "attack", target: boris }));
  return {
    ...{ fateAbsorbed, fateAdvantage, fateUndone, fateConceded, fateInvoked, fateHit },
    fateAwaitsDefence: await roll("gm", baron, { action: "attack", target: anna }, [1, 0, 0, -1]),
    fateBlind: await roll("player1", anna, { difficulty: 2, visibility: "blind" }, [1, 1, 1, 1]),
    fateSecretAim: await roll("gm", baron, { action: "advantage", aim: UUIDS.hallSecret, difficulty: 0 }),
    fateUnopposed: await roll("player2", boris, {}, [-1, 0, 1, 1]),
  };
}
