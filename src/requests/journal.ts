/**
 * A plan of several writes is saved with the first of them, so that whoever writes next can finish it.
 * GMs share one journal, in a world setting that no player can forge. A player working alone has their own.
 */
import * as v from "valibot";
import { t } from "../core/i18n.ts";
import { notify } from "../core/refusal.ts";
import { defineSetting } from "../core/settings.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { entrySchema } from "./ledger.ts";
import { cardOfPlan, type Plan } from "./plan.ts";

const REMEMBERED_REQUESTS = 20;

/** One string, because Foundry would merge an object into the old one. The prefix keeps Foundry from parsing it. */
const PREFIX = "journal:";

const withId = v.looseObject({ id: v.string() });
const planSchema = v.looseObject({
  id: v.string(),
  newActors: v.array(v.looseObject({ _id: v.string() })),
  actors: v.array(v.looseObject({ uuid: v.string(), name: v.string(), entries: v.array(entrySchema) })),
  updates: v.array(v.looseObject({ uuid: v.string() })),
  cards: v.array(withId),
});
const journalSchema = v.pipe(
  v.string(),
  v.transform((text) => text.slice(PREFIX.length)),
  v.parseJson(),
  v.object({
    pending: v.nullable(
      v.object({ plan: v.custom<Plan>((plan) => v.is(planSchema, plan)), tab: v.string() }),
    ),
    /** The latest finished requests, each with its card. */
    done: v.array(v.object({ id: v.string(), card: v.nullable(v.string()) })),
  }),
);

type Journal = v.InferOutput<typeof journalSchema>;

const EMPTY: Journal = { pending: null, done: [] };

export const gmJournalSetting = defineSetting({ key: "journal", initial: "", hidden: true });

export function gmJournal(): Journal {
  return parse(gmJournalSetting.get()) ?? EMPTY;
}

export function ownJournal(): Journal {
  return parse(ownText()) ?? EMPTY;
}

export function beginPlan(plan: Plan, tab: string): Promise<unknown> {
  return save({ ...ownJournal(), pending: { plan, tab } });
}

export function endPlan(plan: Plan, outcome: "done" | "dropped"): Promise<unknown> {
  const { pending, done } = ownJournal();
  const finished = outcome === "done" ? [{ id: plan.id, card: cardOfPlan(plan) }] : [];
  return save({
    pending: pending?.plan.id === plan.id ? null : pending,
    done: [...done, ...finished].slice(-REMEMBERED_REQUESTS),
  });
}

export function isJournalDamaged(): boolean {
  return parse(ownText()) === null;
}

/** Keeps the text in the user's `damagedJournal` flag, for whoever wants to look into it, and starts afresh. */
export async function setJournalAside(): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "damagedJournal", PREFIX + JSON.stringify(ownText()));
  await save(EMPTY);
  notify("warn", t("FAF.Refusal.journalDamaged"));
}

function ownText(): unknown {
  return game.user.isGM ? gmJournalSetting.get() : game.user.getFlag(SYSTEM_ID, "journal");
}

function save(journal: Journal): Promise<unknown> {
  const text = PREFIX + JSON.stringify(journal);
  return game.user.isGM ? gmJournalSetting.set(text) : game.user.setFlag(SYSTEM_ID, "journal", text);
}

function parse(text: unknown): Journal | null {
  if (!text) return EMPTY;
  const parsed = v.safeParse(journalSchema, text);
  return parsed.success ? parsed.output : null;
}
