/** Every request of Fate. The writer runs only what is listed here. */
export { advance } from "./advancement.ts";
export { offerCompel, judgeCompel, answerCompel } from "./compels.ts";
export {
  startContest,
  addTasks,
  rollInContest,
  scoreContest,
  closeContest,
  reopenContest,
} from "./contest.ts";
export { defend, waiveDefence, concede } from "./defend.ts";
export { end } from "./ending.ts";
export { invoke, refuseInvoke, takeBackInvoke, help } from "./invoke.ts";
export { renameAspect } from "./rename.ts";
export { awardPoints, grantAdvancement } from "./rewards.ts";
export { callForRoll, answerRollCall, closeRollCall } from "./roll-call.ts";
export { roll, arrange } from "./roll.ts";
export { openScene, makeFirstScene, setSide, bringIn, addNpc, addNewNpc } from "./scenes.ts";
export { settle, absorb, reopen, choose, prepare } from "./settle.ts";
export { useStunt, applyStunt } from "./stunts.ts";
