/** Every request of Fate. The writer runs only what is listed here. */
export { advance } from "./advancement.ts";
export {
  startContest,
  addTasks,
  rollInContest,
  scoreContest,
  closeContest,
  reopenContest,
} from "./contest.ts";
export { help, refuseInvoke, takeBackInvoke } from "./invoke.ts";
export { applyStunt } from "./stunts.ts";
export { arrange } from "./roll.ts";
export { setSide, bringIn, addNpc, addNewNpc } from "./scenes.ts";
export { renameAspect } from "./rename.ts";
export { choose, prepare } from "./settle.ts";
export { offerCompel, judgeCompel, answerCompel } from "./compels.ts";
export { concede } from "./defend.ts";
export { defend, waiveDefence } from "./defend.ts";
export { end } from "./ending.ts";
export { invoke } from "./invoke.ts";
export { awardPoints, grantAdvancement } from "./rewards.ts";
export { callForRoll, answerRollCall, closeRollCall } from "./roll-call.ts";
export { roll } from "./roll.ts";
export { settle, absorb, reopen } from "./settle.ts";
export { openScene, makeFirstScene } from "./scenes.ts";
export { useStunt } from "./stunts.ts";
