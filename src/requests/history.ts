/** A ledger in plain words, in the reader's language. */
import { language, say, t, type Phrase } from "../core/i18n.ts";
import { numeral, signed } from "../lib/numbers.ts";
import { valueAt } from "../lib/objects.ts";
import type { Change } from "./change.ts";
import { fieldAt, labelOf } from "./draft.ts";
import { ledgerOf, undeliveredEntries, type Entry } from "./ledger.ts";

export interface HistoryRow {
  /** The actor's name, in a list that mixes several ledgers. */
  actor?: string;
  cause: string;
  who: string;
  time: string;
  lines: string[];
  undone: boolean;
}

/** A model that has its own words for a change, where the field's name and values would mislead. */
interface Narrator {
  lineFor(change: Change, entry: Entry): Phrase | null;
}

interface Readable {
  actor: Actor;
  entry: Entry;
  undone: boolean;
}

/** Newest first. */
export function historyOf(actor: Actor, limit = Infinity): HistoryRow[] {
  const dates = dateFormat();
  return readableEntries(actor, limit).map((readable) => rowOf(readable, dates));
}

/** The latest entries of several ledgers in one list, newest first. Only those shown are put into words. */
export function recentHistory(
  actors: Actor[],
  limit: number,
  belongs?: (entry: Entry) => boolean,
): HistoryRow[] {
  const dates = dateFormat();
  return actors
    .flatMap((actor) => readableEntries(actor, limit, belongs))
    .sort((first, second) => second.entry.time - first.entry.time)
    .slice(0, limit)
    .map((readable) => ({ ...rowOf(readable, dates), actor: readable.actor.name }));
}

function readableEntries(actor: Actor, limit: number, belongs?: (entry: Entry) => boolean): Readable[] {
  const ledger = ledgerOf(actor);
  const reversed = new Set(ledger.map((entry) => entry.reverses));
  return ledger
    .filter((entry) => belongs?.(entry) ?? true)
    .filter((entry) => game.user.isGM || !entry.changes.every((change) => change.secret))
    .slice(-limit)
    .reverse()
    .map((entry) => ({ actor, entry, undone: reversed.has(entry.id) }));
}

function dateFormat(): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(language(), {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}

function rowOf({ actor, entry, undone }: Readable, dates: Intl.DateTimeFormat): HistoryRow {
  return {
    cause: entry.reverses ? t("FAF.Ledger.undone", { cause: entry.cause }) : say(entry.cause),
    who: game.users.get(entry.user)?.name ?? t("FAF.Ledger.someone"),
    time: undeliveredEntries(actor).includes(entry) ? t("FAF.Ledger.onItsWay") : dates.format(entry.time),
    lines: linesOf(actor, entry),
    undone,
  };
}

function linesOf(actor: Actor, entry: Entry): string[] {
  return entry.changes.flatMap((stored) => {
    const change = (stored.op === "note" && stored.of) || stored;
    if (change.op === "rely" || change.label === null || (change.secret && !game.user.isGM)) return [];
    const own = change.label ?? (actor.system as Partial<Narrator>).lineFor?.(change, entry);
    if (own) return say(own);
    if (change.op === "note") return [];
    if (change.op === "create") return t("FAF.Ledger.added", { name: change.item.name });
    if (change.op === "delete") return t("FAF.Ledger.removed", { name: change.item.name });
    const line = fieldLine(actor, change);
    return change.item ? t("FAF.Ledger.ofItem", { name: change.item.name, change: line }) : line;
  });
}

function fieldLine(actor: Actor, change: Change & { op: "add" | "set" }): string {
  const field = labelOf(actor, change);
  if (change.op === "add") {
    const { from, to } = change;
    return t("FAF.Ledger.difference", {
      field,
      difference: signed(to - from),
      from: numeral(from),
      to: numeral(to),
    });
  }
  if (typeof change.to === "boolean")
    return t(change.to ? "FAF.Ledger.turnedOn" : "FAF.Ledger.turnedOff", { field });
  const { choices } = fieldAt(actor, change.item?.id, change.path) ?? {};
  const [from, to] = [change.from, change.to].map((value) => wordFor(value, choices));
  return from && to ? t("FAF.Ledger.became", { field, from, to }) : t("FAF.Ledger.changed", { field });
}

/** Null for a list or a record, which no single word describes. */
function wordFor(value: unknown, choices: unknown): string | null {
  if (value === null || value === undefined || value === "") return t("FAF.Ledger.nothing");
  if (typeof value === "number") return numeral(value);
  if (typeof value !== "string") return null;
  const label = valueAt(choices, value);
  return typeof label === "string" ? t(label) : value;
}
