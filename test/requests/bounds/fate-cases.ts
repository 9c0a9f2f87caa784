import { CARDS, UUIDS } from "../../support/saved-world.ts";
import type { Table } from "../../support/table.ts";
import { type Cases, type Controls, type Intruder, refusedToPlayers, sentByGM } from "./intruder.ts";

const { anna, boris, baron, hall, cellar } = UUIDS;

const named = (uuid: string) => ({ uuid, name: "" });

/** A Forceful roll's payload, which makes 3. */
async function fateRoll(table: Table, actor: string, more = {}) {
  const dice = await table.dice("FateRoll", "4df + 3", [0, 0, 0, 0]);
  return { actor, dice, approach: "forceful", action: "overcome", visibility: "public", ...more };
}

/** A Careful defence's payload, which makes 0. */
async function fateDefence(table: Table, card: string) {
  return { card, approach: "careful", dice: await table.dice("FateRoll", "4df + 0", [0, 0, 0, 0]) };
}

/** An open roll of Anna's that succeeds with style. */
const annasRoll = (intruder: Intruder, changes: object = {}) =>
  intruder.forge(CARDS.fateUnopposed, { actor: named(anna), difficulty: 0, ...changes });

/** An invoke that never was, in the name of whoever is given. */
const invokeBy = (by: string, id: string, more = {}) => ({
  ...{ id, by: named(by), aspect: named(UUIDS.borisWound), effect: "bonus", party: "acting", price: "hand" },
  ...more,
});

const CHALLENGE = { kind: "challenge", title: "", lanes: [{ task: "Row", actor: boris }] };

const challenge = async ({ gm }: Table): Promise<string> =>
  (await gm.send("fate.startContest", CHALLENGE)).uuid;

async function calledOff(table: Table) {
  const { uuid: card, system } = await table.gm.send("fate.closeContest", { card: await challenge(table) });
  return { card, step: system.trail.request };
}

async function borisRows(table: Table, card: string) {
  return { ...(await fateDefence(table, card)), lane: 0, round: 0, actor: boris };
}

/** Requests about a challenge that only a GM may send, each with the rest of its payload. */
const ON_A_CHALLENGE = Object.entries({
  "fate.addTasks": { lanes: [{ task: "Bail" }] },
  "fate.scoreContest": { round: 0 },
  "fate.closeContest": {},
});

const FOR_THE_GM = {
  "fate.startContest": CHALLENGE,
  "fate.offerCompel": { aspect: UUIDS.borisConcept },
  "fate.openScene": { scene: cellar },
  "fate.end": { ending: "episode", scene: hall },
  "fate.setSide": { scene: hall, actor: boris, side: null },
  "fate.addNpc": { scene: hall, npc: baron, side: "players" },
  "fate.addNewNpc": { scene: hall, name: "A friend", side: "players" },
  "fate.awardPoints": { actors: [anna], reason: "", points: 1 },
  "fate.grantAdvancement": { actors: [anna], reason: "", step: 1 },
  "fate.callForRoll": {
    actors: [boris],
    action: "overcome",
    approach: null,
    difficulty: 9,
    reason: "",
  },
};

export const FATE_CASES: Cases = {
  "fate.roll": async ({ table }) => [
    [await fateRoll(table, boris), "notYours"],
    [await fateRoll(table, anna, { burden: UUIDS.borisWound }), "notTheirs"],
    [await fateRoll(table, anna, { aim: UUIDS.baronSecret }), "outOfReach"],
    [await fateRoll(table, anna, { action: "attack", target: boris }), []],
  ],

  "fate.arrange": () => [
    [{ card: CARDS.fateUnopposed, difficulty: 9 }, "notYours"],
    [{ card: CARDS.fateBlind, difficulty: 0 }, "privateRoll"],
  ],

  "fate.applyStunt": () => [
    [{ card: CARDS.fateHit, party: "opposing", stunt: UUIDS.borisCancel, applied: true }, "notYours"],
  ],

  "fate.defend": async (intruder) => {
    const card = await annasRoll(intruder, { action: "attack", target: named(boris), difficulty: null });
    return [[await fateDefence(intruder.table, card), "notYours"]];
  },

  "fate.waiveDefence": async (intruder) => [
    [{ card: await annasRoll(intruder, { target: named(boris), difficulty: null }) }, "notYours"],
  ],

  "fate.invoke": async (intruder) => {
    const invoke = { card: await annasRoll(intruder), effect: "bonus", aspect: UUIDS.borisConcept };
    return [
      [{ ...invoke, actor: boris }, "notYours"],
      [{ ...invoke, actor: baron }, "notYours"],
      [{ ...invoke, actor: null }, "gmOnly"],
      [{ ...invoke, actor: anna, aspect: UUIDS.hallSecret }, "outOfReach"],
      [{ ...invoke, actor: anna }, []],
      // A free invoke is the side's, wherever it is kept.
      [
        { ...invoke, actor: anna, aspect: UUIDS.hallFire },
        ["hall.items.hallFire.system.freeInvokes.players: 2 → 1"],
      ],
    ];
  },

  "fate.refuseInvoke": async (intruder) => {
    const invokes = [invokeBy(anna, "forged", { sufferer: boris })];
    const card = await annasRoll(intruder, { target: named(boris), invokes });
    return [[{ card, invoke: "forged" }, "notYours"]];
  },

  "fate.takeBackInvoke": async (intruder) => {
    const card = await annasRoll(intruder);
    const help = { card, actor: boris, aspect: UUIDS.borisConcept, effect: "help" };
    await intruder.table.player2.send("fate.invoke", help);
    const id = intruder.table.find(card).system.invokes[0].id;
    await intruder.rewrite(card, { "system.invokes": [invokeBy(anna, id), invokeBy(boris, "other")] });
    return [
      [{ card, invoke: id }, "undoNotYours"],
      [{ card, invoke: "other" }, "notYours"],
    ];
  },

  "fate.choose": () => [[{ card: CARDS.fateUnopposed, aspectName: "Mine now" }, "notYours"]],

  "fate.prepare": () => [[{ card: CARDS.fateHit, consequenceNames: { mild: ["Silly"] } }, "notYours"]],
  "fate.renameAspect": () => [[{ aspect: UUIDS.borisConcept, name: "Silly" }, "notMaker"]],

  "fate.settle": async (intruder) => {
    const settle = async (changes: object) => ({ card: await annasRoll(intruder, changes) });
    const search = { action: "advantage", intent: "discover" };
    return [
      [await settle({ action: "attack", target: named(boris) }), "notYours"],
      [await settle({ actor: named(boris), action: "attack", target: named(anna) }), "notAuthors"],
      [await settle({ ...search, target: named(baron) }), "notYours"],
      [await settle(search), "gmReveals"],
      [await settle({ ...search, target: named(anna), aim: named(UUIDS.hallSecret) }), "gmReveals"],
      [await settle({ action: "advantage", intent: "use", aim: named(UUIDS.baronSecret) }), "outOfReach"],
      [
        await settle({ aim: named(UUIDS.borisWound) }),
        ["boris.items.borisWound.system.treated: false → true"],
      ],
    ];
  },

  "fate.absorb": async (intruder) => {
    const hit = { state: "settled", target: named(boris), hit: { party: "opposing", shifts: 99 } };
    return [
      [{ card: CARDS.fateHit }, "notYours"],
      [{ card: await annasRoll(intruder, hit) }, "notYours"],
    ];
  },

  "fate.concede": () => [
    [{ actor: boris }, "notYours"],
    [{ actor: anna, card: CARDS.fateHit }, "tooLateToConcede"],
  ],

  "fate.answerCompel": async (intruder) => [
    [{ card: CARDS.fateCompelOpen, accepted: false }, "notYours"],
    [{ card: await intruder.forge(CARDS.fateCompelOpen), accepted: false }, "gmOnly"],
  ],

  "fate.advance": ({ table }) => {
    const advancement = table.find(anna).system.advancements[0].id;
    const choices = { aspect: { change: "remove", item: UUIDS.borisConcept } };
    return [
      [{ actor: boris, advancement, choices }, "notYours"],
      [{ actor: anna, advancement, choices }, "itemGone"],
    ];
  },

  "fate.help": () => [[{ card: CARDS.fateInvoked, actor: boris, party: "acting", helps: true }, "notYours"]],
  "fate.judgeCompel": () => [[{ card: CARDS.fateCompelOpen, approved: true }, "gmOnly"]],

  "fate.rollInContest": async (intruder) => {
    const payload = await borisRows(intruder.table, await challenge(intruder.table));
    return [
      [payload, "notYours"],
      [{ ...payload, actor: anna }, "notOpen"],
    ];
  },

  ...Object.fromEntries(
    ON_A_CHALLENGE.map(([name, rest]): [string, Cases[string]] => [
      name,
      async ({ table }) => [[{ ...rest, card: await challenge(table) }, "gmOnly"]],
    ]),
  ),

  "fate.reopenContest": async ({ table }) => [[await calledOff(table), "gmOnly"]],
  "fate.bringIn": () => [[{ scene: cellar, actor: baron }, "notInCast"]],
  "fate.makeFirstScene": () => [[{}, []]],
  "fate.useStunt": () => [[{ stunt: UUIDS.borisCancel }, "notYours"]],
  "fate.answerRollCall": () => [[{ card: CARDS.fateCallOpen, actor: boris }, "notYours"]],
  "fate.closeRollCall": () => [[{ card: CARDS.fateCallOpen }, "gmOnly"]],
  "fate.reopen": () => [[{ card: CARDS.fateAbsorbed }, "gmOnly"]],
  ...refusedToPlayers(FOR_THE_GM),
};

const borisInvokes = { card: CARDS.fateUnopposed, actor: boris, aspect: UUIDS.borisConcept, effect: "bonus" };

export const FATE_CONTROLS: Controls = {
  "fate.roll": async (table) => [table.player2, await fateRoll(table, boris)],
  "fate.arrange": ({ player2 }) => [player2, { card: CARDS.fateUnopposed, difficulty: 9 }],
  "fate.applyStunt": ({ player1 }) => [
    player1,
    { card: CARDS.fateInvoked, party: "acting", stunt: UUIDS.annaBonus, applied: false },
  ],
  "fate.defend": async (table) => [table.player1, await fateDefence(table, CARDS.fateAwaitsDefence)],
  "fate.waiveDefence": ({ player1 }) => [player1, { card: CARDS.fateAwaitsDefence }],
  "fate.invoke": ({ player2 }) => [player2, borisInvokes],

  async "fate.refuseInvoke"({ gm, player2 }) {
    const onTheWound = { card: CARDS.fateHit, actor: baron, aspect: UUIDS.borisWound, effect: "bonus" };
    const card = await gm.send("fate.invoke", onTheWound);
    return [player2, { card: card.uuid, invoke: card.system.invokes[0].id }];
  },

  async "fate.takeBackInvoke"({ player2 }) {
    const card = await player2.send("fate.invoke", borisInvokes);
    return [player2, { card: card.uuid, invoke: card.system.invokes[0].id }];
  },

  async "fate.bringIn"(table) {
    const ally = await table.createActor({ name: "An ally", type: "fateNpc" }, { owner: "player1" });
    return [table.player1, { scene: hall, actor: ally.uuid }];
  },

  async "fate.makeFirstScene"(table) {
    await table.gm.update(table.find(hall), { "system.current": false });
    return [table.player1, {}];
  },

  "fate.advance"(table) {
    const advancement = table.find(anna).system.advancements[0].id;
    return [
      table.player1,
      { actor: anna, advancement, choices: { aspect: { change: "add", name: "Wary" } } },
    ];
  },

  async "fate.help"(table) {
    await table.setSetting("fateTeamwork", true);
    return [table.player1, { card: CARDS.fateUnopposed, actor: anna, party: "acting", helps: true }];
  },

  async "fate.judgeCompel"({ gm, player2 }) {
    const card = await player2.send("fate.offerCompel", { aspect: UUIDS.borisConcept, by: boris });
    return [gm, { card: card.uuid, approved: true }];
  },

  "fate.rollInContest": async (table) => [table.player2, await borisRows(table, await challenge(table))],

  ...Object.fromEntries(
    ON_A_CHALLENGE.map(([name, rest]): [string, Controls[string]] => [
      name,
      async (table) => {
        const card = await challenge(table);
        await table.player2.send("fate.rollInContest", await borisRows(table, card));
        return [table.gm, { ...rest, card }];
      },
    ]),
  ),

  "fate.reopenContest": async (table) => [table.gm, await calledOff(table)],
  "fate.choose": ({ player2 }) => [player2, { card: CARDS.fateUnopposed, aspectName: "Mine" }],
  "fate.prepare": ({ player2 }) => [player2, { card: CARDS.fateHit, consequenceNames: { mild: ["Limp"] } }],
  "fate.renameAspect": ({ player2 }) => [player2, { aspect: UUIDS.borisWound, name: "Limp" }],
  "fate.settle": ({ gm }) => [gm, { card: CARDS.fateSecretAim }],
  "fate.absorb": ({ player2 }) => [player2, { card: CARDS.fateHit }],
  "fate.concede": ({ player1 }) => [player1, { actor: anna, card: CARDS.fateAwaitsDefence }],
  "fate.answerCompel": ({ player2 }) => [player2, { card: CARDS.fateCompelOpen, accepted: false }],
  "fate.useStunt": ({ player1 }) => [player1, { stunt: UUIDS.annaFact }],
  "fate.answerRollCall": ({ player2 }) => [player2, { card: CARDS.fateCallOpen, actor: boris }],
  "fate.closeRollCall": ({ gm }) => [gm, { card: CARDS.fateCallOpen }],
  "fate.reopen": ({ gm }) => [gm, { card: CARDS.fateAbsorbed }],
  ...sentByGM(FOR_THE_GM),
};
