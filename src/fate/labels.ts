import { phrase, type Phrase } from "../foundry/text.ts";
import { isApproach, type Method } from "./rules/terms.ts";

export function methodName(method: Method): Phrase {
  return phrase(isApproach(method) ? `FAF.Fate.Approach.${method}` : `FAF.Fate.Knack.${method}`);
}
