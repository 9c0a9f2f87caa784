/**
 * A plan of several writes is saved before the first, so that whoever writes next can finish it.
 * GMs share one journal, in a world setting that no player can forge. A player working alone has their own.
 */
import { defineSetting } from "../core/settings.ts";
import { SYSTEM_ID } from "../core/system.ts";
import type { Plan } from "./plan.ts";

const REMEMBERED_REQUESTS = 50;

export interface Journal {
  pending: { plan: Plan; tab: string } | null;
  /** The latest finished requests, each with its card. */
  done: { id: string; card: string | null }[];
}

export const gmJournalSetting = defineSetting({ key: "journal", initial: "", hidden: true });

export function gmJournal(): Journal {
  return parse(gmJournalSetting.get());
}

export function ownJournal(): Journal {
  return game.user.isGM ? gmJournal() : parse(game.user.getFlag(SYSTEM_ID, "journal"));
}

export function beginPlan(plan: Plan, tab: string): Promise<unknown> {
  return save({ ...ownJournal(), pending: { plan, tab } });
}

export function endPlan(plan: Plan, outcome: "done" | "dropped"): Promise<unknown> {
  const { pending, done } = ownJournal();
  const finished = outcome === "done" ? [{ id: plan.id, card: plan.cards[0]?.id ?? null }] : [];
  return save({
    pending: pending?.plan.id === plan.id ? null : pending,
    done: [...done, ...finished].slice(-REMEMBERED_REQUESTS),
  });
}

/** One string, because Foundry would merge an object into the old one. The prefix keeps Foundry from parsing it. */
const PREFIX = "journal:";

function save(journal: Journal): Promise<unknown> {
  const text = PREFIX + JSON.stringify(journal);
  return game.user.isGM ? gmJournalSetting.set(text) : game.user.setFlag(SYSTEM_ID, "journal", text);
}

function parse(text: string | undefined): Journal {
  return text ? (JSON.parse(text.slice(PREFIX.length)) as Journal) : { pending: null, done: [] };
}
