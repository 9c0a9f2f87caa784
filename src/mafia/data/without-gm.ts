/** What a player may send to someone else's actor while no GM is there to check it. */
import { findActor, isActor, owns } from "../../core/documents.ts";
import { matches, valueAt } from "../../lib/objects.ts";
import type { Change } from "../../requests/change.ts";
import type { Entry } from "../../requests/ledger.ts";
import { weightOf } from "../rules/debts.ts";
import { maySpend } from "./funds.ts";
import type { Character } from "./people.ts";

/** Money that was paid for, or that the sender may take from a fund; and the sender's own debts and complaints. */
export function acceptsDelivery(
  actor: Actor,
  { changes }: Entry,
  sender: User,
  others: Entry[] | "forgotten",
): boolean {
  const bucks = bucksIn(changes);
  const isPaid = others === "forgotten" || bucks + bucksIn(others.flatMap((entry) => entry.changes)) === 0;
  const mayDraw = isActor(actor, "mafiaCrew") && maySpend(sender, actor);
  if (bucks !== 0 && !(isPaid && (bucks > 0 || mayDraw))) return false;
  const rest = changes.filter((change) => !isBucks(change));
  return rest.length === 0 || (isActor(actor, "mafiaCharacter") && ownsUpToDebt(actor, rest, sender));
}

function isBucks(change: Change): change is Change & { op: "add" } {
  return change.op === "add" && !change.item && change.path === "system.bucks";
}

function bucksIn(changes: Change[]): number {
  return changes.filter(isBucks).reduce((sum, { from, to }) => sum + to - from, 0);
}

/** The changes concern one record, of what the sender's character owes, and leave it no lighter. */
function ownsUpToDebt(keeper: Character, changes: Change[], sender: User): boolean {
  const tally = { count: 0, favours: 0 };
  const [key] = new Set(changes.map((change) => ("path" in change ? change.path.split(".")[2] : "")));
  let record: unknown = keeper.system.debts[key ?? ""];
  for (const change of changes) {
    if (change.item || !("to" in change)) return false;
    const field = change.path.replace(`system.debts.${key}`, "");
    if (change.op === "add" && (field === ".count" || field === ".favours"))
      tally[field === ".count" ? "count" : "favours"] += change.to - change.from;
    else if (field === "" && change.from === undefined && matches(change.to, { count: 0, favours: 0 }))
      record = change.to;
    else if (field !== ".disputed" || change.to !== true) return false;
  }
  const debtor = findActor(valueAt(record, "party.uuid") as string | null);
  return (
    valueAt(record, "role") === "creditor" && debtor !== null && owns(sender, debtor) && weightOf(tally) >= 0
  );
}
