import { UUIDS } from "../../support/showcase.ts";
import { mafiaMove, party } from "../../support/showcase/mafia-play.ts";
import type { Attempt, Cases, Intruder } from "./intruder.ts";

const { tony, vito, sergeant, crew } = UUIDS;

const gmOnly = (payload: object) => (): Attempt[] => [[payload, "gmOnly"]];
const onVito = (payload: object) => (): Attempt[] => [[{ actor: vito, ...payload }, "notYours"]];
const tonyOwes = { creditor: party(vito), debtor: party(tony) };

/** A move with no roll, whose effects are whatever its author likes. */
function move(intruder: Intruder, roller: string, effects: object[], more: object = {}) {
  const outcomes = { success: { effects } };
  return intruder.forge(intruder.cards.mafiaNoRoll, { roller: party(roller), move: { outcomes }, ...more });
}

export const MAFIA_CASES: Cases = {
  "mafia.makeMove": async ({ backstage }) => [
    [await mafiaMove(backstage, vito), "notYours"],
    [await mafiaMove(backstage, tony, { kind: "fight", item: UUIDS.vitoGun }), "notCarried"],
    [{ ...(await mafiaMove(backstage, tony)), override: true }, "gmOnly"],
    [await mafiaMove(backstage, tony, { kind: "fight", item: UUIDS.tonyGun, target: vito }), []],
  ],

  "mafia.flipMark": async (intruder) => [
    [{ card: intruder.cards.mafiaMiss, mark: "illegal", value: true }, "notYours"],
    [{ card: await intruder.forge(intruder.cards.mafiaMiss), mark: "illegal", value: true }, "notYours"],
  ],

  "mafia.chooseOptions": async (intruder) => [
    [
      { card: await intruder.forge(intruder.cards.mafiaAwaitsChoice, { roller: party(vito) }), chosen: [0] },
      "notYours",
    ],
    [{ card: intruder.cards.mafiaBlind, chosen: [0] }, "gmOnly"],
  ],

  "mafia.aimMove": ({ cards }) => [[{ card: cards.mafiaAwaitsTarget, target: vito }, "notYours"]],

  "mafia.affectTarget": async (intruder) => {
    const theft = [{ kind: "bucks", amount: -5, subject: "target" }];
    const card = await move(intruder, tony, theft, { target: party(vito) });
    return [[{ card, seen: await intruder.backstage.read(card, "system.stakes") }, "notYours"]];
  },

  "mafia.recordMoveDebts": async (intruder) => {
    const record = async (roller: string, kind: string, amount: number) => ({
      card: await move(intruder, roller, [{ kind, amount }]),
      party: party(vito),
    });
    return [
      [await record(tony, "debt", -3), "notYours"],
      [await record(await intruder.ally("mafiaNpc"), "credit", 3), "wrongType"],
      [await record(tony, "credit", 1), []],
    ];
  },

  "mafia.transfer": async ({ seat }) => {
    const terms = { to: tony, amount: 1, reason: "" };
    await seat.update(UUIDS.tonyPlaybook, { "system.fundAccess": true });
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

  "mafia.settleDebt": () => [
    ...["done", "strike"].map((verdict): Attempt => [{ ...tonyOwes, verdict }, "notYourCall"]),
    [{ creditor: party(tony), debtor: party(vito), verdict: "betrayed" }, "notYourCall"],
  ],

  "mafia.disputeDebt": async ({ backstage }) => {
    const [id] = Object.keys(await backstage.read<object>(vito, "system.debts"));
    const complaint = { ...tonyOwes, complaint: "dispute", reason: "" };
    return [[complaint, [`vito.system.debts.${id}.disputed: false → true`]]];
  },

  "mafia.setMember": () => [
    [{ crew, member: tony, step: "open" }, "notYours"],
    [{ crew, member: vito, step: "leave" }, "notYours"],
  ],

  "mafia.changeRespect": async ({ backstage }) => {
    await backstage.send("gm", "mafia.changeRespect", { actor: vito, step: "restore", reason: "" });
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

  "mafia.answerCall": ({ cards }) => [
    [{ card: cards.mafiaCallOpen, actor: vito, state: "rolled" }, "notYours"],
  ],
  "mafia.askFavour": () => [[{ contact: UUIDS.vitoContact, wish: "" }, "notYours"]],
  "mafia.dropModifier": onVito({ id: "exposed" }),
  "mafia.treatWound": onVito({ treatment: "medic" }),
  "mafia.takeTrauma": onVito({ stat: "might" }),
  "mafia.takeNewName": onVito({ name: "Nobody" }),
  "mafia.takeAdvance": onVito({ choice: { kind: "retire" } }),
  "mafia.approveMove": ({ cards }) => [[{ card: cards.mafiaLyingLow, seen: "" }, "gmOnly"]],
  "mafia.answerTransfer": ({ cards }) => [
    [{ card: cards.mafiaDealOpen, terms: "", confirmed: true }, "gmOnly"],
  ],
  "mafia.answerFavour": ({ cards }) => [[{ card: cards.mafiaFavourOpen, answer: "free" }, "gmOnly"]],
  "mafia.pronounceDead": gmOnly({ actor: vito }),
  "mafia.judgeBreakOut": gmOnly({ actor: vito, succeeded: false }),
  "mafia.inheritDebts": gmOnly({
    deleted: party(tony),
    owed: [{ debtor: party(vito), count: 0, favours: 9 }],
  }),
  "mafia.rewardJob": gmOnly({ actors: [tony], job: "" }),
  "mafia.callForRoll": gmOnly({ actors: [vito], stat: "wits", illegal: true, stakes: "" }),
};
