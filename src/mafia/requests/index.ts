/** Every request of Mafia. The writer runs only what is listed here. */
export { rewardJob, takeAdvance } from "./advances.ts";
export { dropModifier } from "./bookkeeping.ts";
export { answerFavour, askFavour } from "./contacts.ts";
export { setMember } from "./crew.ts";
export { disputeDebt, inheritDebts, mergeDebt, recordFavour, settleDebt } from "./debts.ts";
export { judgeBreakOut, takeNewName } from "./jail.ts";
export { makeMove } from "./make-move.ts";
export { answerTransfer, transferBucks } from "./money.ts";
export { affectTarget, aimMove, approveMove, chooseOptions, flipMark } from "./move-card.ts";
export { answerRelief, recordMoveDebts } from "./move-debts.ts";
export { takePlaybook } from "./playbook.ts";
export { namePrice, tickForMove } from "./prices.ts";
export { changeRespect } from "./respect.ts";
export { answerCall, callForRoll } from "./roll-call.ts";
export { bringIn, playJob, sendAway } from "./tables.ts";
export { pronounceDead, takeTrauma, treatWound } from "./wounds.ts";
