/** Every request of Fate. The writer runs only what is listed here. */
export { advance } from "./commands/advance.ts";
export { refuseInvoke, takeBackInvoke } from "./commands/answer-invoke.ts";
export { applyStunt } from "./commands/apply-stunt.ts";
export { arrange } from "./commands/arrange.ts";
export { setSide, bringIn, addNpc, addNewNpc } from "./commands/cast.ts";
export { choose } from "./commands/choose.ts";
export { offerCompel, answerCompel } from "./commands/compel.ts";
export { concede } from "./commands/concede.ts";
export { defend, waiveDefence } from "./commands/defend.ts";
export { end } from "./commands/end.ts";
export { invoke } from "./commands/invoke.ts";
export { awardPoints, grantAdvancement } from "./commands/rewards.ts";
export { callForRoll, answerRollCall, closeRollCall } from "./commands/roll-call.ts";
export { roll } from "./commands/roll.ts";
export { settle, absorb, reopen } from "./commands/settle.ts";
export { openScene, makeFirstScene } from "./commands/stage.ts";
export { useStunt } from "./commands/use-stunt.ts";
