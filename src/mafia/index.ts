import type { Ruleset } from "../foundry/ruleset.ts";
import { DebtCard } from "./cards/debt-card.ts";
import { EventCard } from "./cards/event-card.ts";
import { FavourCard } from "./cards/favour-card.ts";
import { JobCard } from "./cards/job-card.ts";
import { MoveCard } from "./cards/move-card.ts";
import { RollCallCard } from "./cards/roll-call-card.ts";
import { TransferCard } from "./cards/transfer-card.ts";
import { affectTarget } from "./commands/affect-target.ts";
import { aimMove } from "./commands/aim-move.ts";
import { approveMove } from "./commands/approve-move.ts";
import { askFavour, answerFavour } from "./commands/ask-favour.ts";
import { callForRoll, answerCall } from "./commands/call-for-roll.ts";
import { chooseOptions } from "./commands/choose-options.ts";
import { dropModifier } from "./commands/drop-modifier.ts";
import { flipMark } from "./commands/flip-mark.ts";
import { inheritDebts, keepDebtsOfDeleted } from "./commands/inherit-debts.ts";
import { judgeBreakOut } from "./commands/judge-break-out.ts";
import { makeMove } from "./commands/make-move.ts";
import { pronounceDead } from "./commands/pronounce-dead.ts";
import { recordFavour } from "./commands/record-favour.ts";
import { changeRespect } from "./commands/respect.ts";
import { rewardJob } from "./commands/reward-job.ts";
import { setMember } from "./commands/set-member.ts";
import { disputeDebt, settleDebt } from "./commands/settle-debt.ts";
import { takeAdvance } from "./commands/take-advance.ts";
import { recordMoveDebts } from "./commands/record-move-debts.ts";
import { takeNewName } from "./commands/take-new-name.ts";
import { takePlaybook } from "./commands/take-playbook.ts";
import { takeTrauma } from "./commands/take-trauma.ts";
import { answerTransfer, transfer, transferBucks } from "./commands/transfer.ts";
import { treatWound } from "./commands/treat-wound.ts";
import { MoveRoll } from "./dice/move-roll.ts";
import { attack, lieLow, roll } from "./dice/roll.ts";
import { trackMentions } from "./family/mentions.ts";
import { keepCrewsObservable } from "./family/observers.ts";
import { MafiaCharacterModel } from "./models/character.ts";
import { ContactModel } from "./models/contact.ts";
import { MafiaCrewModel } from "./models/crew.ts";
import { MoveModel } from "./models/move.ts";
import { MafiaNpcModel } from "./models/npc.ts";
import { PlaybookModel } from "./models/playbook.ts";
import { WeaponModel } from "./models/weapon.ts";
import { settings } from "./settings.ts";
import { MafiaCharacterSheet } from "./sheets/character-sheet.ts";
import { ContactSheet } from "./sheets/contact-sheet.ts";
import { CrewSheet } from "./sheets/crew-sheet.ts";
import { MoveSheet } from "./sheets/move-sheet.ts";
import { MafiaNpcSheet } from "./sheets/npc-sheet.ts";
import { PlaybookSheet } from "./sheets/playbook-sheet.ts";
import { WeaponSheet } from "./sheets/weapon-sheet.ts";
import { statuses } from "./statuses.ts";

export const mafia = {
  id: "mafia",
  actors: {
    mafiaCharacter: {
      model: MafiaCharacterModel,
      sheet: MafiaCharacterSheet,
      linked: true,
      rolls: true,
      token: { bars: ["wounds", "heat", "xp"], values: ["bucks"] },
    },
    mafiaNpc: {
      model: MafiaNpcModel,
      sheet: MafiaNpcSheet,
      rolls: true,
      token: { bars: ["wounds"], values: ["bucks"] },
    },
    mafiaCrew: { model: MafiaCrewModel, sheet: CrewSheet, linked: true },
  },
  items: {
    move: { model: MoveModel, sheet: MoveSheet },
    weapon: { model: WeaponModel, sheet: WeaponSheet },
    contact: { model: ContactModel, sheet: ContactSheet },
    playbook: { model: PlaybookModel, sheet: PlaybookSheet },
  },
  cards: {
    mafiaMove: MoveCard,
    mafiaEvent: EventCard,
    mafiaTransfer: TransferCard,
    mafiaDebt: DebtCard,
    mafiaFavour: FavourCard,
    mafiaJob: JobCard,
    mafiaRollCall: RollCallCard,
  },
  rolls: [MoveRoll],
  requests: [
    makeMove,
    flipMark,
    chooseOptions,
    approveMove,
    aimMove,
    affectTarget,
    recordMoveDebts,
    dropModifier,
    treatWound,
    takeTrauma,
    pronounceDead,
    judgeBreakOut,
    takeNewName,
    transferBucks,
    answerTransfer,
    setMember,
    recordFavour,
    disputeDebt,
    settleDebt,
    inheritDebts,
    askFavour,
    answerFavour,
    changeRespect,
    rewardJob,
    takeAdvance,
    takePlaybook,
    callForRoll,
    answerCall,
  ],
  settings: Object.values(settings),
  statuses,
  api: { roll, attack, lieLow, transfer },
  screen: async () => (await import("./screens/gm-screen.ts")).MafiaScreen.open(),
  transfer: async () => (await import("./transfer/index.ts")).transfer,
  commandWords: ["move", "ход"],
  habits: async () => (await import("./habits.ts")).habits,
  init() {
    trackMentions();
    keepCrewsObservable();
    keepDebtsOfDeleted();
  },
} satisfies Ruleset;
