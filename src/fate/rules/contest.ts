/** A contest: exchanges in which everyone rolls, until someone has three victories. */
import { outcomeOf } from "./outcome.ts";

export const VICTORIES_TO_WIN = 3;

/** One exchange's results, by contestant. Null stands for one who did not roll. */
export type Results = readonly (number | null)[];

export type Lead = { contestant: number; victories: number };

/** The highest result scores a victory, or two with style over the next. Null is a tie, which brings a twist. */
export function leadIn(results: Results): Lead | null {
  const [best, next] = results.filter((result) => result !== null).sort((first, second) => second - first);
  if (best === undefined || best === next) return null;
  const isStylish = next !== undefined && outcomeOf(best - next) === "style";
  return { contestant: results.indexOf(best), victories: isStylish ? 2 : 1 };
}

export function victoriesOf(contestant: number, exchanges: readonly Results[]): number {
  const leads = exchanges.map(leadIn).filter((lead) => lead?.contestant === contestant);
  return leads.reduce((total, lead) => total + (lead?.victories ?? 0), 0);
}

export function winnerOf(exchanges: readonly Results[]): number | null {
  const winner = exchanges[0]?.findIndex((_, each) => victoriesOf(each, exchanges) >= VICTORIES_TO_WIN) ?? -1;
  return winner < 0 ? null : winner;
}
