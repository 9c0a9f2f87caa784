import { phrase, type Phrase } from "../foundry/text.ts";
import { earliestRecovery, type Healing } from "./rules/recovery.ts";
import { isApproach, type Method } from "./rules/terms.ts";

export function methodName(method: Method): Phrase {
  return phrase(isApproach(method) ? `FAF.Fate.Approach.${method}` : `FAF.Fate.Knack.${method}`);
}

/** F19: whether a consequence is treated, and how soon it can go. */
export function recoveryNote(consequence: Healing): Phrase {
  const when = phrase(`FAF.Fate.Recovery.When.${earliestRecovery(consequence)}`);
  return phrase(consequence.treated ? "FAF.Fate.Recovery.treated" : "FAF.Fate.Recovery.untreated", { when });
}
