/** What the cards in the chat say was paid and earned, worked out from the rulebook and never from a ledger. */
import { sum, type Currency, type Phrase, type StoredCard } from "./stored.ts";

/** `who` is an actor's UUID or name. A blank one is the GM. */
export type Claim = [who: string | null, currency: Currency, amount: number];

type Named = { uuid: string; name: string };

interface FateRoll {
  invokes: { by: Named; price: string; sufferer: string | null; refusal: string | null }[];
  effects: Phrase[];
}

type Effects = { effects: { kind: string; amount: number; subject: string }[] };

interface MafiaMove {
  roller: Named;
  byNpc: boolean;
  applied: boolean;
  safe: boolean;
  faces: number[];
  modifiers: { value: number }[];
  chosen: number[];
  move: {
    illegal: boolean;
    outcomes: Record<"miss" | "partial" | "success", Effects & { options: Effects[] }>;
  };
  booked: { bucks: number };
}

function earned(effects: Phrase[]): Claim[] {
  return effects
    .filter(({ key }) => ["FAF.Fate.Effect.point", "FAF.Fate.Effect.conceded"].includes(key))
    .map(({ data }) => [String(data?.name), "points", Number(data?.count ?? 1)]);
}

function fateRoll({ invokes, effects }: FateRoll): Claim[] {
  const paid = invokes.filter(({ price }) => !["free", "boost"].includes(price)).map(({ by }) => by.uuid);
  const refused = invokes.filter(({ refusal }) => refusal).map(({ sufferer }) => sufferer);
  return [...[...paid, ...refused].map((who): Claim => [who, "points", -1]), ...earned(effects)];
}

/** A player who compels another stakes a point on the proposal, and has it back if it is declined or refused. */
function fateCompel(card: {
  actor: Named;
  by: Named | null;
  proposed: boolean;
  answer: string | null;
}): Claim[] {
  const { actor, by, proposed, answer } = card;
  const claims: Claim[] = [];
  if (answer === "accepted" || answer === "refused")
    claims.push([actor.uuid, "points", answer === "accepted" ? 1 : -1]);
  if (by && by.uuid !== actor.uuid && proposed && answer !== "declined") claims.push([by.uuid, "points", -1]);
  if (by && answer === "refused") claims.push([by.uuid, "points", 1]);
  return claims;
}

/** One XP for a miss, one for any heat, and whatever the move gives. Null if it pays or heats its target. */
function mafiaMove(card: MafiaMove): Claim[] | null {
  const { roller, byNpc, applied, safe, faces, modifiers, move, chosen, booked } = card;
  if (!applied) return [];
  const total = faces.length > 0 ? sum([...faces, ...modifiers.map(({ value }) => value)]) : Infinity;
  const misses = total <= 6;
  const outcome = move.outcomes[misses ? "miss" : total <= 9 ? "partial" : "success"];
  const effects = [outcome, ...chosen.map((index) => outcome.options[index])].flatMap(
    (each) => each?.effects ?? [],
  );
  const counted = effects.filter(({ kind }) => ["xp", "heat", "bucks"].includes(kind));
  if (counted.some(({ subject }) => subject === "target")) return null;

  const heats = (misses && move.illegal) || counted.some(({ kind, amount }) => kind === "heat" && amount > 0);
  const given = sum(counted.filter(({ kind }) => kind === "xp").map(({ amount }) => amount));
  const xp = byNpc ? 0 : Number(misses) + Number(heats && !safe) + given;
  return [
    [roller.uuid, "xp", xp],
    [roller.uuid, "bucks", booked.bucks],
  ];
}

const WITNESSES: Record<string, (system: never) => Claim[] | null> = {
  fateRoll,
  mafiaMove,
  fateNotice: ({ effects }: { effects: Phrase[] }) => earned(effects),
  fateCompel,
  fateContest: ({ attempts, effects }: { attempts: Pick<FateRoll, "invokes">[]; effects: Phrase[] }) =>
    fateRoll({ invokes: attempts.flatMap(({ invokes }) => invokes), effects }),
  fateSummary: ({ occasion, groups }: { occasion: string; groups: { name: string; lines: Phrase[] }[] }) =>
    occasion === "award"
      ? groups.map(({ name, lines }) => [name, "points", Number(lines[0]?.data?.count)])
      : null,
  mafiaJob: ({ crew, fund, bucks = 0 }: { crew: Named[]; fund?: Named; bucks?: number }) => [
    ...crew.map(({ uuid }): Claim => [uuid, "xp", 1]),
    ...(fund?.uuid ? [fund] : crew).map(({ uuid }): Claim => [uuid, "bucks", bucks]),
  ],
  mafiaEvent: ({ subject, title }: { subject: Named; title: Phrase }) =>
    title.key.startsWith("FAF.Mafia.Advance.") ? [[subject.uuid, "xp", -5]] : null,
  mafiaTransfer: ({ from, to, amount, state }: { from: Named; to: Named; amount: number; state: string }) =>
    state === "paid"
      ? [
          [from.uuid, "bucks", -amount],
          [to.uuid, "bucks", amount],
        ]
      : [],
};

/** Null for a card that does not state its amounts, such as the end of an episode. */
export function testimonyOf({ type, system }: StoredCard): Claim[] | null {
  if (system.trail.undoneBy !== null) return [];
  return WITNESSES[type]?.(system as never) ?? null;
}
