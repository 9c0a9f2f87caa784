import type { Visibility } from "../core/compat.ts";
import { valueAt, type Source } from "../lib/objects.ts";
import type { Entry } from "./ledger.ts";

/** All that one request will write, as plain JSON, so that another client can finish it. */
export interface Plan {
  id: string;
  newActors: NewActor[];
  /** Those who pay come first. */
  actors: ActorPlan[];
  updates: UpdatePlan[];
  /** For actors that the writing user does not own. */
  outbox?: Parcel[];
  cards: CardPlan[];
}

/** Ids derive from the request's, so that a repeat finds what was made the first time. Number 0 is its card. */
export function derivedId(request: string, number: number): string {
  return request.slice(0, 13) + number.toString(36).padStart(3, "0");
}

export type NewActor = Source & { _id: string };

export interface ActorPlan {
  uuid: string;
  name: string;
  entries: Entry[];
  /** Set when the entries come from a user's outbox. */
  delivery?: { user: string; number: number };
}

/** Entries in a user's outbox, for the first client that may write them. */
export interface Parcel {
  number: number;
  actor: string;
  entries: Entry[];
  /** The other actors that the same request changed, whose ledgers show what it cost. */
  payers: string[];
}

/** A write to a document that keeps no ledger. */
export interface UpdatePlan {
  uuid: string;
  before: Source;
  after: Source;
}

export type CardPlan = PostPlan | AmendPlan;

export interface PostPlan {
  op: "post";
  id: string;
  visibility: Visibility;
  data: Source;
  system: Source;
}

export interface AmendPlan {
  op: "amend";
  id: string;
  before: Source;
  system: Source;
  /** Serialised rolls to append. */
  rolls: string[];
}

/** The id of the card that the plan's request resolves to. */
export function cardOfPlan({ cards: [first] }: Plan): string | null {
  return first ? (valueAt(first.system, "trail.continues") as string | undefined) || first.id : null;
}
