import { language, listOf, t, type PhraseData } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { numeral } from "../lib/numbers.ts";
import type { RemarkData, Unreadable, Warning } from "./text/remarks.ts";

const LONGEST_QUOTE = 160;
const MOST_WARNINGS = 40;

export function sayWarnings(warnings: readonly Warning[]): string[] {
  const said = warnings
    .slice(0, MOST_WARNINGS)
    .map(({ code, data }) => t(`FAF.Transfer.Warning.${code}`, slotsOf(data)));
  const more = warnings.length - said.length;
  return [...new Set(said), ...(more > 0 ? [t("FAF.Transfer.moreWarnings", { more })] : [])];
}

export function refusalOf({ code, data }: Unreadable): Refusal {
  return new Refusal(`FAF.Transfer.Unreadable.${code}`, slotsOf(data));
}

function slotsOf(data: RemarkData): PhraseData {
  const say = (value: RemarkData[string]): string => {
    if (typeof value === "number") return numeral(value);
    const text = typeof value === "string" ? value : listOf(value.map((term) => term[language()]));
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  };
  return Object.fromEntries(Object.entries(data).map(([slot, value]) => [slot, say(value)]));
}
