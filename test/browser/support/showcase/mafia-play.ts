import type { UserName } from "../../../host/shared/users.ts";
import type { Backstage } from "../requests.ts";
import { UUIDS } from "./uuids.ts";
import type { Words } from "./words.ts";

const { tony, vito, sergeant, crew } = UUIDS;

const FACES = { success: [6, 5], partial: [4, 4], miss: [1, 2] };

interface MoveOptions {
  kind?: string;
  item?: string;
  faces?: number[] | null;
  target?: string;
  visibility?: string;
}

/** A move's payload. Wits, the showcase's moves and its weapons all add 0. */
export async function mafiaMove(backstage: Backstage, actor: string, options: MoveOptions = {}) {
  const { kind = "stat", item = null, faces = FACES.success, target = null, visibility = "public" } = options;
  return {
    intent: { actor, kind, item, stat: kind === "stat" ? "wits" : null, modifier: 0, certain: false },
    dice: faces && (await backstage.dice(faces)),
    ...{ illegal: null, safe: null, override: false, target, visibility },
  };
}

const party = (uuid: string) => ({ uuid, name: "" });

export async function playMafia(backstage: Backstage, words: Words) {
  return { ...(await dealings(backstage, words)), ...(await moves(backstage, words)) };
}

async function dealings(backstage: Backstage, { text }: Words) {
  const reason = text("For the docks", "За порт");
  const pay = (to: string) =>
    backstage.send("player1", "mafia.transfer", { from: tony, to, amount: 1, reason });
  const ask = () =>
    backstage.send("player1", "mafia.askFavour", { contact: UUIDS.tonyContact, wish: reason });
  const owe = (pair: object) => backstage.send("player1", "mafia.recordFavour", { ...pair, reason });
  const call = (actors: string[]) =>
    backstage.send("gm", "mafia.callForRoll", { actors, stat: "wits", illegal: true, stakes: reason });

  const mafiaFavourAnswered = await ask();
  await backstage.send("gm", "mafia.answerFavour", { card: mafiaFavourAnswered, answer: "forDebt" });
  const mafiaCallAnswered = await call([vito]);
  await backstage.send("gm", "mafia.answerCall", { card: mafiaCallAnswered, actor: vito, state: "excused" });
  const tonyOwes = { creditor: party(vito), debtor: party(tony) };
  const vitoOwes = { creditor: party(tony), debtor: party(vito) };
  const mafiaDebt = await owe(vitoOwes);
  await owe(tonyOwes);
  await owe(tonyOwes);
  return {
    ...{ mafiaFavourAnswered, mafiaCallAnswered, mafiaDebt },
    mafiaDebtCalledIn: await owe(tonyOwes),
    mafiaDispute: await backstage.send("player2", "mafia.disputeDebt", {
      ...vitoOwes,
      complaint: "dispute",
      reason,
    }),
    mafiaPaid: await pay(crew),
    mafiaDealOpen: await pay(sergeant),
    mafiaFavourOpen: await ask(),
    mafiaCallOpen: await call([tony, vito]),
    mafiaJob: await backstage.send("gm", "mafia.rewardJob", { actors: [tony, vito], job: reason }),
    mafiaEvent: await backstage.send("gm", "mafia.changeRespect", { actor: vito, step: "suspect", reason }),
  };
}

async function moves(backstage: Backstage, { text }: Words) {
  const make = async (user: UserName, actor: string, options: MoveOptions) =>
    backstage.send(user, "mafia.makeMove", await mafiaMove(backstage, actor, options));
  const shakedown = { kind: "move", item: UUIDS.tonyMove };

  const mafiaChosen = await make("player1", tony, { ...shakedown, faces: FACES.partial });
  await backstage.send("player1", "mafia.chooseOptions", { card: mafiaChosen, chosen: [1] });
  const stranger = { uuid: null, name: text("A stranger", "Незнакомец") };
  await backstage.send("player1", "mafia.recordMoveDebts", { card: mafiaChosen, party: stranger });

  const mafiaWounded = await make("player2", vito, { kind: "fight", item: UUIDS.vitoGun, target: sergeant });
  const seen = await backstage.read(mafiaWounded, "system.stakes");
  await backstage.send("gm", "mafia.affectTarget", { card: mafiaWounded, seen });
  return {
    ...{ mafiaChosen, mafiaWounded },
    mafiaMiss: await make("player2", vito, { faces: FACES.miss }),
    mafiaNoRoll: await make("player1", tony, { kind: "move", item: UUIDS.tonyTale, faces: null }),
    mafiaAwaitsChoice: await make("player1", tony, { ...shakedown, faces: FACES.partial }),
    mafiaAwaitsTarget: await make("gm", sergeant, { kind: "fight", item: UUIDS.sergeantGun, target: tony }),
    mafiaBlind: await make("player1", tony, { ...shakedown, faces: FACES.miss, visibility: "blind" }),
    mafiaLyingLow: await make("player1", tony, { kind: "lieLow", faces: null }),
  };
}
