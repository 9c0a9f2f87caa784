/** Every request of Fate. The writer runs only what is listed here. */
export { advance } from "./commands/advance.ts";
export { refuseInvokeRequest, takeBackInvokeRequest } from "./commands/answer-invoke.ts";
export { applyStuntRequest } from "./commands/apply-stunt.ts";
export { arrangeRequest } from "./commands/arrange.ts";
export { setSide, bringIn, addNpc, addNewNpc } from "./commands/cast.ts";
export { chooseRequest } from "./commands/choose.ts";
export { offerCompelRequest, answerCompelRequest } from "./commands/compel.ts";
export { concedeRequest } from "./commands/concede.ts";
export { defendRequest, waiveDefenceRequest } from "./commands/defend.ts";
export { end } from "./commands/end.ts";
export { invokeRequest } from "./commands/invoke.ts";
export { awardPoints, grantAdvancement } from "./commands/rewards.ts";
export { callForRoll, answerRollCall, closeRollCall } from "./commands/roll-call.ts";
export { rollRequest } from "./commands/roll.ts";
export { settleRequest, absorbRequest, reopenRequest } from "./commands/settle.ts";
export { openScene, makeFirstScene } from "./commands/stage.ts";
export { useStuntRequest } from "./commands/use-stunt.ts";
