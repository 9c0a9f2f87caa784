import { phrase, type Phrase, type PhraseData } from "../../foundry/text.ts";

/** The heading of a ledger entry, followed by the user's own words if they gave any. */
export function causeOf(key: string, reason: string, data?: PhraseData): Phrase {
  const cause = phrase(key, data);
  return reason ? phrase("FAF.Mafia.Ties.because", { cause, reason }) : cause;
}
