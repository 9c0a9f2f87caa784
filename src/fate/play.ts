/** What rolling adds to the Fate ruleset. */
import { absorb, concede, declare, defend, invoke, result, rollFate, settle } from "./actions.ts";
import { CompelCard } from "./cards/compel-card.ts";
import { NoticeCard } from "./cards/notice-card.ts";
import { RollCard } from "./cards/roll-card.ts";
import { refuseInvokeRequest, takeBackInvokeRequest } from "./commands/answer-invoke.ts";
import { applyStuntRequest } from "./commands/apply-stunt.ts";
import { arrangeRequest } from "./commands/arrange.ts";
import { chooseRequest } from "./commands/choose.ts";
import { answerCompelRequest, offerCompelRequest } from "./commands/compel.ts";
import { concedeRequest } from "./commands/concede.ts";
import { defendRequest, waiveDefenceRequest } from "./commands/defend.ts";
import { invokeRequest } from "./commands/invoke.ts";
import { rollRequest } from "./commands/roll.ts";
import { absorbRequest, reopenRequest, settleRequest } from "./commands/settle.ts";
import { useStuntRequest } from "./commands/use-stunt.ts";
import { FateRoll } from "./dice/fate-roll.ts";
import { StuntModel } from "./models/stunt.ts";
import type { Result } from "./rules/exchange.ts";
import { StuntSheet } from "./sheets/stunt-sheet.ts";

export const play = {
  items: { stunt: { model: StuntModel, sheet: StuntSheet } },
  cards: { fateRoll: RollCard, fateNotice: NoticeCard, fateCompel: CompelCard },
  rolls: [FateRoll],
  requests: [
    rollRequest,
    arrangeRequest,
    applyStuntRequest,
    defendRequest,
    waiveDefenceRequest,
    invokeRequest,
    refuseInvokeRequest,
    takeBackInvokeRequest,
    chooseRequest,
    settleRequest,
    absorbRequest,
    reopenRequest,
    concedeRequest,
    useStuntRequest,
    offerCompelRequest,
    answerCompelRequest,
  ],
  api: {
    roll: rollFate,
    defend,
    invoke,
    settle,
    absorb,
    concede,
    declare,
    result: (card: ChatMessage): Promise<Result> => Promise.resolve(card).then(result),
  },
};
