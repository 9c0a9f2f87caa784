import { UUIDS } from "../../support/showcase.ts";
import { fateDefence, fateRoll } from "../../support/showcase/fate-play.ts";
import type { Attempt, Cases, Intruder } from "./intruder.ts";

const { anna, boris, baron, hall, cellar } = UUIDS;

const named = (uuid: string) => ({ uuid, name: "" });
const gmOnly = (payload: object) => (): Attempt[] => [[payload, "gmOnly"]];

/** An open roll of Anna's that succeeds with style. */
const annasRoll = (intruder: Intruder, changes: object = {}) =>
  intruder.forge(intruder.cards.fateUnopposed, { actor: named(anna), difficulty: 0, ...changes });

/** An invoke that never was, in the name of whoever is given. */
const invokeBy = (by: string, id: string, more = {}) => ({
  ...{ id, by: named(by), aspect: named(UUIDS.borisWound), effect: "bonus", party: "acting", price: "hand" },
  ...more,
});

export const FATE_CASES: Cases = {
  "fate.roll": async ({ backstage }) => [
    [await fateRoll(backstage, boris), "notYours"],
    [await fateRoll(backstage, anna, { burden: UUIDS.borisWound }), "notTheirs"],
    [await fateRoll(backstage, anna, { aim: UUIDS.baronSecret }), "outOfReach"],
    [await fateRoll(backstage, anna, { action: "attack", target: boris }), []],
  ],

  "fate.arrange": ({ cards }) => [
    [{ card: cards.fateUnopposed, difficulty: 9 }, "notYours"],
    [{ card: cards.fateBlind, difficulty: 0 }, "privateRoll"],
  ],

  "fate.applyStunt": ({ cards }) => [
    [{ card: cards.fateHit, party: "opposing", stunt: UUIDS.borisCancel, applied: true }, "notYours"],
  ],

  "fate.defend": async (intruder) => {
    const card = await annasRoll(intruder, { action: "attack", target: named(boris), difficulty: null });
    return [[await fateDefence(intruder.backstage, card), "notYours"]];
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
    await intruder.backstage.send("player2", "fate.invoke", help);
    const id = await intruder.backstage.read(card, "system.invokes[0].id");
    await intruder.seat.update(card, { "system.invokes": [invokeBy(anna, id), invokeBy(boris, "other")] });
    return [
      [{ card, invoke: id }, "undoNotYours"],
      [{ card, invoke: "other" }, "notYours"],
    ];
  },

  "fate.choose": ({ cards }) => [[{ card: cards.fateUnopposed, aspectName: "Mine now" }, "notYours"]],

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
      [{ card: intruder.cards.fateHit }, "notYours"],
      [{ card: await annasRoll(intruder, hit) }, "notYours"],
    ];
  },

  "fate.concede": ({ cards }) => [
    [{ actor: boris }, "notYours"],
    [{ actor: anna, card: cards.fateHit }, "tooLateToConcede"],
  ],

  "fate.answerCompel": async (intruder) => [
    [{ card: intruder.cards.fateCompelOpen, accepted: false }, "notYours"],
    [{ card: await intruder.forge(intruder.cards.fateCompelOpen), accepted: false }, "gmOnly"],
  ],

  "fate.advance": async ({ backstage }) => {
    const advancement = await backstage.read(anna, "system.advancements[0].id");
    const choices = { aspect: { change: "remove", item: UUIDS.borisConcept } };
    return [
      [{ actor: boris, advancement, choices }, "notYours"],
      [{ actor: anna, advancement, choices }, "itemGone"],
    ];
  },

  "fate.bringIn": () => [[{ scene: cellar, actor: baron }, "notInCast"]],
  "fate.makeFirstScene": () => [[{}, []]],
  "fate.useStunt": () => [[{ stunt: UUIDS.borisCancel }, "notYours"]],
  "fate.answerRollCall": ({ cards }) => [[{ card: cards.fateCallOpen, actor: boris }, "notYours"]],
  "fate.closeRollCall": ({ cards }) => [[{ card: cards.fateCallOpen }, "gmOnly"]],
  "fate.reopen": ({ cards }) => [[{ card: cards.fateAbsorbed }, "gmOnly"]],
  "fate.offerCompel": gmOnly({ aspect: UUIDS.borisConcept }),
  "fate.openScene": gmOnly({ scene: cellar }),
  "fate.end": gmOnly({ ending: "episode", scene: hall }),
  "fate.setSide": gmOnly({ scene: hall, actor: boris, side: null }),
  "fate.addNpc": gmOnly({ scene: hall, npc: baron, side: "players" }),
  "fate.addNewNpc": gmOnly({ scene: hall, name: "A friend", side: "players" }),
  "fate.awardPoints": gmOnly({ actors: [anna], reason: "", points: 1 }),
  "fate.grantAdvancement": gmOnly({ actors: [anna], reason: "", step: 1 }),
  "fate.callForRoll": gmOnly({
    actors: [boris],
    action: "overcome",
    approach: null,
    difficulty: 9,
    reason: "",
  }),
};
