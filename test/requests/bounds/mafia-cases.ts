import { CARDS, UUIDS } from "../../support/saved-world.ts";
import type { Table } from "../../support/table.ts";
import {
  type Attempt,
  type Cases,
  type Controls,
  type Intruder,
  refusedToPlayers,
  sentByGM,
} from "./intruder.ts";

const { tony, vito, sergeant, crew } = UUIDS;

const party = (uuid: string) => ({ uuid, name: "" });
const gmOnly = (payload: object) => (): Attempt[] => [[payload, "gmOnly"]];
const onVito = (payload: object) => (): Attempt[] => [[{ actor: vito, ...payload }, "notYours"]];
const tonyOwes = { creditor: party(vito), debtor: party(tony) };

/** A move's payload. Wits, the saved world's moves and its weapons all add 0. */
async function mafiaMove(table: Table, actor: string, { kind = "stat", item = "", target = "" } = {}) {
  return {
    intent: {
      actor,
      kind,
      item: item || null,
      stat: kind === "stat" ? "wits" : null,
      modifier: 0,
      certain: false,
    },
    dice: await table.dice("MoveRoll", "2d6 + 0", [6, 5]),
    ...{ illegal: null, safe: null, override: false, target: target || null, visibility: "public" },
  };
}

/** A move with no roll, whose effects are whatever its author likes. */
function move(intruder: Intruder, roller: string, effects: object[], more: object = {}) {
  const outcomes = { success: { effects } };
  return intruder.forge(CARDS.mafiaNoRoll, { roller: party(roller), move: { outcomes }, ...more });
}

/** Tony makes a move with this one effect. */
async function scheme(table: Table, kind: string, amount: number) {
  const system = { roll: "none", outcomes: { success: { effects: [{ kind, amount }] } } };
  const [move] = await table.give(table.find(tony), { name: "Scheme", type: "move", system });
  return table.player1.api.mafia.roll(table.find(tony), { move, target: null });
}

async function relief(table: Table) {
  const card = await scheme(table, "debt", -1);
  await table.player1.send("mafia.recordMoveDebts", { card: card.uuid, party: party(vito) });
  return { card: card.uuid, seen: card.system.stakes, confirmed: true };
}

const STRANGERS = { creditor: { uuid: null, name: "A stranger" }, debtor: party(vito) };

const FOR_THE_GM = {
  "mafia.bringIn": { episode: null, npc: sergeant, name: "", count: 2 },
  "mafia.namePrice": { card: CARDS.mafiaMiss, price: "wounds" },
  "mafia.rewardJob": { actors: [tony], job: "" },
  "mafia.callForRoll": { actors: [vito], stat: "wits", illegal: true, stakes: "" },
};

export const MAFIA_CASES: Cases = {
  "mafia.makeMove": async ({ table }) => [
    [await mafiaMove(table, vito), "notYours"],
    [await mafiaMove(table, tony, { kind: "fight", item: UUIDS.vitoGun }), "notCarried"],
    [{ ...(await mafiaMove(table, tony)), override: true }, "gmOnly"],
    [await mafiaMove(table, tony, { kind: "fight", item: UUIDS.tonyGun, target: vito }), []],
  ],

  "mafia.flipMark": async (intruder) => [
    [{ card: CARDS.mafiaMiss, mark: "illegal", value: true }, "notYours"],
    [{ card: await intruder.forge(CARDS.mafiaMiss), mark: "illegal", value: true }, "notYours"],
  ],

  "mafia.chooseOptions": async (intruder) => [
    [
      { card: await intruder.forge(CARDS.mafiaAwaitsChoice, { roller: party(vito) }), chosen: [0] },
      "notYours",
    ],
    [{ card: CARDS.mafiaBlind, chosen: [0] }, "gmOnly"],
  ],

  "mafia.aimMove": () => [[{ card: CARDS.mafiaAwaitsTarget, target: vito }, "notYours"]],

  "mafia.affectTarget": async (intruder) => {
    const theft = [{ kind: "bucks", amount: -5, subject: "target" }];
    const card = await move(intruder, tony, theft, { target: party(vito) });
    return [[{ card, seen: intruder.table.find(card).system.stakes }, "notYours"]];
  },

  "mafia.recordMoveDebts": async (intruder) => {
    const record = async (roller: string, kind: string, amount: number) => ({
      card: await move(intruder, roller, [{ kind, amount }]),
      party: party(vito),
    });
    return [
      [await record(tony, "debt", -3), []],
      [await record(await intruder.ally("mafiaNpc"), "credit", 3), "wrongType"],
      [await record(tony, "credit", 1), []],
    ];
  },

  "mafia.answerRelief": async ({ table }) => [[await relief(table), "notYours"]],

  "mafia.transfer": async (intruder) => {
    const terms = { to: tony, amount: 1, reason: "" };
    await intruder.rewrite(UUIDS.tonyPlaybook, { "system.fundAccess": true });
    return [
      [{ ...terms, from: vito }, "pocket"],
      [{ ...terms, from: crew }, "closedFund"],
      [{ ...terms, from: sergeant }, []],
      [{ ...terms, from: tony, to: vito, amount: -1 }, "malformed"],
      [{ ...terms, from: tony, to: vito }, ["vito.system.bucks: 6 → 7"]],
    ];
  },

  "mafia.recordFavour": () => [
    [{ creditor: party(sergeant), debtor: party(vito), reason: "" }, "notYours"],
    [{ creditor: party(tony), debtor: party(vito), reason: "" }, []],
  ],

  "mafia.settleDebt": async ({ table }) => {
    // Two more debts bring Vito's to a favour.
    const vitoOwes = { creditor: party(tony), debtor: party(vito) };
    for (const reason of ["second", "third"])
      await table.player2.send("mafia.recordFavour", { ...vitoOwes, reason });
    return [
      ...["done", "strike"].map((verdict): Attempt => [{ ...tonyOwes, verdict }, "notYourCall"]),
      [{ ...vitoOwes, verdict: "betrayed" }, "notYourCall"],
    ];
  },

  "mafia.disputeDebt": ({ table }) => {
    const [id] = Object.keys(table.find(vito).system.debts);
    const complaint = { ...tonyOwes, complaint: "dispute", reason: "" };
    return [[complaint, [`vito.system.debts.${id}.disputed: false → true`]]];
  },

  "mafia.setMember": () => [
    [{ crew, member: tony, step: "open" }, "notYours"],
    [{ crew, member: vito, step: "leave" }, "notYours"],
  ],

  "mafia.changeRespect": async ({ table }) => {
    await table.gm.send("mafia.changeRespect", { actor: vito, step: "restore", reason: "" });
    return [
      [{ actor: vito, step: "suspect", reason: "" }, "notYours"],
      [{ actor: vito, step: "exile", reason: "" }, "gmOnly"],
    ];
  },

  "mafia.takePlaybook": () => {
    const choice = { playbook: UUIDS.playbook, parts: [], moves: [], forget: [UUIDS.vitoGun] };
    return [
      [{ actor: vito, ...choice }, "notYours"],
      [{ actor: tony, ...choice }, []],
    ];
  },

  "mafia.answerCall": () => [[{ card: CARDS.mafiaCallOpen, actor: vito, state: "rolled" }, "notYours"]],
  "mafia.askFavour": () => [[{ contact: UUIDS.vitoContact, wish: "" }, "notYours"]],
  "mafia.dropModifier": onVito({ id: "exposed" }),
  "mafia.treatWound": onVito({ treatment: "medic" }),
  "mafia.takeTrauma": onVito({ stat: "might" }),
  "mafia.takeNewName": onVito({ name: "Nobody" }),
  "mafia.takeAdvance": onVito({ choice: { kind: "retire" } }),
  "mafia.approveMove": () => [[{ card: CARDS.mafiaLyingLow, seen: "" }, "gmOnly"]],
  "mafia.answerTransfer": () => [[{ card: CARDS.mafiaDealOpen, terms: "", confirmed: true }, "gmOnly"]],
  "mafia.answerFavour": () => [[{ card: CARDS.mafiaFavourOpen, answer: "free" }, "gmOnly"]],
  "mafia.mergeDebt": gmOnly({ ...STRANGERS, into: party(tony) }),
  "mafia.sendAway": gmOnly({ episode: null, npc: sergeant }),
  "mafia.playJob": gmOnly({ episode: null, job: null }),
  "mafia.tickForMove": () => [[{ card: CARDS.mafiaMiss, clock: null }, "notYours"]],
  "mafia.pronounceDead": gmOnly({ actor: vito }),
  "mafia.judgeBreakOut": gmOnly({ actor: vito, succeeded: false }),
  "mafia.inheritDebts": gmOnly({
    deleted: party(tony),
    owed: [{ debtor: party(vito), count: 0, favours: 9 }],
  }),
  ...refusedToPlayers(FOR_THE_GM),
};

/** A request about Vito, once the GM has put him in this state. */
const vitoWith =
  (system: object, sender: "gm" | "player2", payload: object = {}): Controls[string] =>
  async (table) => {
    await table.gm.update(table.find(vito), { system });
    return [table[sender], { actor: vito, ...payload }];
  };

const asSeen = (table: Table, card: string) => ({ card, seen: table.find(card).system.stakes });

export const MAFIA_CONTROLS: Controls = {
  "mafia.makeMove": async (table) => [table.player2, await mafiaMove(table, vito)],
  "mafia.flipMark": ({ player2 }) => [player2, { card: CARDS.mafiaMiss, mark: "illegal", value: true }],
  "mafia.chooseOptions": ({ player1 }) => [player1, { card: CARDS.mafiaAwaitsChoice, chosen: [0] }],
  "mafia.aimMove": ({ gm }) => [gm, { card: CARDS.mafiaAwaitsTarget, target: vito }],
  "mafia.affectTarget": (table) => [table.player1, asSeen(table, CARDS.mafiaAwaitsTarget)],
  "mafia.approveMove": (table) => [table.gm, asSeen(table, CARDS.mafiaLyingLow)],

  async "mafia.recordMoveDebts"({ player1 }) {
    await player1.send("mafia.chooseOptions", { card: CARDS.mafiaAwaitsChoice, chosen: [1] });
    return [player1, { card: CARDS.mafiaAwaitsChoice, party: party(sergeant) }];
  },

  "mafia.answerRelief": async (table) => [table.player2, await relief(table)],

  async "mafia.mergeDebt"({ gm }) {
    await gm.send("mafia.recordFavour", { ...STRANGERS, reason: "" });
    return [gm, { ...STRANGERS, into: party(sergeant) }];
  },

  async "mafia.sendAway"({ gm }) {
    await gm.send("mafia.bringIn", { episode: null, npc: sergeant, name: "", count: 1 });
    return [gm, { episode: null, npc: sergeant }];
  },

  async "mafia.playJob"(table) {
    return [
      table.gm,
      { episode: null, job: (await table.createActor({ name: "A job", type: "mafiaScene" })).uuid },
    ];
  },

  async "mafia.tickForMove"(table) {
    return [table.gm, { card: (await scheme(table, "clock", 1)).uuid, clock: null }];
  },

  "mafia.answerTransfer"(table) {
    const card = CARDS.mafiaDealOpen;
    return [table.gm, { card, terms: table.find(card).system.terms, confirmed: true }];
  },

  "mafia.transfer": ({ player2 }) => [player2, { from: crew, to: vito, amount: 1, reason: "" }],
  "mafia.recordFavour": ({ player2 }) => [
    player2,
    { creditor: party(sergeant), debtor: party(vito), reason: "" },
  ],
  "mafia.settleDebt": ({ player2 }) => [player2, { ...tonyOwes, verdict: "done" }],
  "mafia.disputeDebt": ({ player1 }) => [player1, { ...tonyOwes, complaint: "dispute", reason: "" }],
  "mafia.setMember": ({ gm }) => [gm, { crew, member: tony, step: "open" }],
  "mafia.changeRespect": ({ gm }) => [gm, { actor: vito, step: "exile", reason: "" }],
  "mafia.takePlaybook": ({ player2 }) => [
    player2,
    { actor: vito, playbook: UUIDS.playbook, parts: [], moves: [], forget: [] },
  ],
  "mafia.answerCall": ({ player2 }) => [player2, { card: CARDS.mafiaCallOpen, actor: vito, state: "rolled" }],
  "mafia.askFavour": ({ player1 }) => [player1, { contact: UUIDS.tonyContact, wish: "" }],
  "mafia.answerFavour": ({ gm }) => [gm, { card: CARDS.mafiaFavourOpen, answer: "free" }],
  "mafia.dropModifier": vitoWith({ exposed: true }, "player2", { id: "exposed" }),
  "mafia.treatWound": vitoWith({ wounds: { value: 2 } }, "player2", { treatment: "medic" }),
  "mafia.takeTrauma": vitoWith({ traumasDue: 1 }, "player2", { stat: "might" }),
  "mafia.takeNewName": vitoWith({ status: "arrested", brokenOut: true }, "player2", { name: "Nobody" }),
  "mafia.takeAdvance": vitoWith({ advances: 1 }, "player2", { choice: { kind: "stat", stat: "wits" } }),
  "mafia.pronounceDead": vitoWith({ wounds: { value: 3 } }, "gm"),
  "mafia.judgeBreakOut": vitoWith({ status: "arrested" }, "gm", { succeeded: false }),
  "mafia.inheritDebts": ({ gm }) => [
    gm,
    { deleted: party("Actor.deleted000000000"), owed: [{ debtor: party(vito), count: 0, favours: 9 }] },
  ],
  ...sentByGM(FOR_THE_GM),
};
