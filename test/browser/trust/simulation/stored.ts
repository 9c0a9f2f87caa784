/** The stored format, as far as the audit reads it. It shares no code with the system. */
import type { World } from "../../../host/shared/protocol.ts";

export interface Phrase {
  key: string;
  data?: Record<string, unknown>;
}

export interface Entry {
  id: string;
  actor: string;
  card: string | null;
  reverses: string | null;
  request: { id: string; name: string };
  changes: { op: string; path?: string; item?: object; from: number; to: number }[];
}

export interface StoredActor {
  _id: string;
  name: string;
  type: string;
  system: Record<string, unknown> & { entries: Record<string, string> };
  items: { _id: string; system: { freeInvokes?: Record<string, number> } }[];
}

export interface StoredCard<System = Record<string, unknown>> {
  _id: string;
  type: string;
  system: System & {
    trail: { receipts: { actor: string; entry: string }[]; undoneBy: string | null; continues: string };
  };
}

export const actorsOf = (world: World) => (world.Actor ?? []) as unknown as StoredActor[];
/** A continuation is left out: once a GM is back, its card holds all that it said. */
export const cardsOf = (world: World) =>
  ((world.ChatMessage ?? []) as unknown as StoredCard[]).filter(({ system }) => !system.trail.continues);
export const uuidOf = ({ _id }: StoredActor) => `Actor.${_id}`;

export function ledgerOf(actor: StoredActor): Entry[] {
  return Object.values(actor.system.entries)
    .flatMap((slot) => (slot ? (JSON.parse(slot) as { number: number; entry: Entry }) : []))
    .sort((first, second) => first.number - second.number)
    .flatMap(({ entry }) => (entry.actor === uuidOf(actor) ? entry : []));
}

/** What each stored number is worth, and in what. */
export const COUNTERS = {
  "system.fatePoints": ["points", 1],
  "system.wallet": ["points", 1],
  "system.pool": ["points", 1],
  "system.bucks": ["bucks", 1],
  "system.xp.value": ["xp", 1],
  "system.advances": ["xp", 5],
  "system.heat.value": ["heat", 1],
  "system.wounds.value": ["wounds", 1],
} as const;

export type Currency = (typeof COUNTERS)[keyof typeof COUNTERS][0];

export function numberAt(actor: StoredActor, path: string): number | undefined {
  const value = path.split(".").reduce<unknown>((holder, key) => (holder as never)?.[key], actor);
  return value as number | undefined;
}

export function holding(actor: StoredActor, currency: Currency) {
  const counters = Object.entries(COUNTERS).filter(([, [each]]) => each === currency);
  return sum(counters.map(([path, [, worth]]) => worth * (numberAt(actor, path) ?? 0)));
}

/** What the entries say that they did. */
export function booked(entries: Entry[], currency: Currency) {
  return sum(
    entries
      .flatMap(({ changes }) => changes)
      .map(({ op, item, path, from, to }) => {
        const [each, worth] = COUNTERS[path as keyof typeof COUNTERS] ?? [];
        return op === "add" && !item && each === currency ? worth * (to - from) : 0;
      }),
  );
}

export function sum(numbers: number[]) {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Whether a writer has saved a plan and not yet finished it. */
export function hasPendingPlan({ Setting, User }: World) {
  return /pending\\+":\{/.test(JSON.stringify([Setting, User]));
}
