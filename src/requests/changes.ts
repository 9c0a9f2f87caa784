import type { AnyCard } from "../core/card.ts";
import { requireOwner } from "../core/documents.ts";
import type { Phrase } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import type { Source } from "../lib/objects.ts";
import { ActorChanges, type Recorder } from "./actor-changes.ts";
import { planAmendment, planPost, stamped, type CardData, type NewCard } from "./card-changes.ts";
import { isCost } from "./change.ts";
import { Draft } from "./draft.ts";
import type { Entry } from "./ledger.ts";
import type { ActorData } from "./paths.ts";
import {
  derivedId,
  type ActorPlan,
  type CardPlan,
  type NewActor,
  type Plan,
  type UpdatePlan,
} from "./plan.ts";
import { entriesToTakeBack, reverse, type Selection } from "./take-back.ts";

interface Account {
  draft: Draft;
  entries: Entry[];
  latest?: Recorder;
}

/** Collects what a request wants done. It writes nothing, so a refusal at any point leaves no trace. */
export class Changes {
  /** The request's id. A card keeps it to take back what this request alone did. */
  readonly id: string;
  readonly #name: string;
  readonly #sender: User;
  readonly #accounts = new Map<string, Account>();
  readonly #cards: CardPlan[] = [];
  readonly #newActors: NewActor[] = [];
  readonly #updates: UpdatePlan[] = [];
  readonly #aside = new Set<string>();
  #idsMade = 0;
  #forSelfOnly = false;

  constructor(request: { id: string; name: string }, sender: User) {
    this.id = request.id;
    this.#name = request.name;
    this.#sender = sender;
  }

  /** An id for something that this request creates. */
  nextId(): string {
    return derivedId(this.id, ++this.#idsMade);
  }

  /** Opens a ledger entry on an actor that the sender must own. */
  toOwn<Owner extends Actor>(actor: Owner, cause: Phrase): ActorChanges<Owner> {
    requireOwner(this.#sender, actor);
    return this.toAnother(actor, cause);
  }

  /** Opens a ledger entry with no check of ownership: for what a rule lets the sender do to someone else. */
  toAnother<Owner extends Actor>(actor: Owner, cause: Phrase): ActorChanges<Owner> {
    return this.#open(actor, cause, null);
  }

  /** The actor's `system` as it will be after the changes so far. Read it; do not write to it. */
  preview<Owner extends Actor>(actor: Owner): Owner["system"]["_source"] {
    return this.#account(actor).draft.source()?.system as Owner["system"]["_source"];
  }

  /** Returns the UUID that the actor will have. Undo leaves the actor in the world. */
  createActor(data: ActorData): string {
    const _id = this.nextId();
    this.#newActors.push({ ...data, _id });
    return `Actor.${_id}`;
  }

  /** Updates a document that keeps no ledger, such as a combat. There is no undo for it. */
  update(document: Combat, data: Source): void {
    const before = document.toObject() as Source;
    const after = foundry.utils.mergeObject(before, data, { inplace: false });
    this.#updates.push({ uuid: document.uuid, before, after });
  }

  /** Returns the card's UUID. The request's entries belong to the first card that it posts or amends. */
  post<Type extends keyof FateAndFamily.Cards>(card: NewCard<Type>): string {
    const id = this.#cards.some(({ op }) => op === "post") ? this.nextId() : derivedId(this.id, 0);
    const plan = planPost(id, this.#sender, card);
    this.#forSelfOnly ||= card.visibility === "self";
    this.#cards.push(plan);
    return `ChatMessage.${plan.id}`;
  }

  /** Each key of the patch replaces the card's value whole. A roll is appended to the message's. */
  amend<Model extends AnyCard>(card: Model, patch: CardData<Model>, roll?: Roll): void {
    let plan = this.#cards.find(({ id }) => id === card.id);
    if (!plan) this.#cards.push((plan = planAmendment(card)));
    plan.system = { ...plan.system, ...patch };
    if (roll && plan.op === "amend") plan.rolls.push(JSON.stringify(roll));
    this.#forSelfOnly ||= card.visibility === "self";
  }

  /** Amends a card in passing. The request's entries are not that card's, so its Undo leaves them alone. */
  amendAside<Model extends AnyCard>(card: Model, patch: CardData<Model>): void {
    this.amend(card, patch);
    this.#aside.add(card.id);
  }

  /** Reverses the card's ledger entries, or some of them. Refuses if later play depends on one. */
  takeBack(card: AnyCard, selection: Selection = {}): void {
    for (const { actor, entries } of entriesToTakeBack(card, this.#sender, selection)) {
      const open = (entry: Entry): Recorder => this.#open(actor, entry.cause, entry.id);
      reverse(this.#account(actor).draft, entries, open);
    }
  }

  seal(): Plan {
    const card = this.#cards.find(({ id }) => !this.#aside.has(id))?.id ?? null;
    const actors = [...this.#accounts.values()].flatMap((account) => planOf(account, card));
    if (this.#forSelfOnly && actors.length > 0) throw new Refusal("FAF.Refusal.selfRoll");

    const entries = actors.flatMap((actor) => actor.entries).filter((entry) => entry.reverses === null);
    const receipts = entries.map(({ actor, id }) => ({ actor, entry: id }));
    const request = { id: this.id, name: this.#name, user: this.#sender.id ?? "" };
    return {
      id: this.id,
      newActors: this.#newActors,
      actors: actors.toSorted((first, second) => Number(pays(second)) - Number(pays(first))),
      updates: this.#updates,
      cards: this.#cards.map((plan) => stamped(plan, request, plan.id === card ? receipts : [])),
    };
  }

  #open<Owner extends Actor>(actor: Owner, cause: Phrase, reverses: string | null): ActorChanges<Owner> {
    const account = this.#account(actor);
    const entry: Entry = {
      id: this.nextId(),
      actor: actor.uuid,
      request: { id: this.id, name: this.#name },
      user: this.#sender.id ?? "",
      time: Date.now(),
      card: null,
      reverses,
      cause,
      changes: [],
    };
    account.entries.push(entry);
    return (account.latest = new ActorChanges<Owner>(account.draft, entry, () => this.nextId()));
  }

  #account(actor: Actor): Account {
    const account = this.#accounts.get(actor.uuid) ?? { draft: new Draft(actor), entries: [] };
    this.#accounts.set(actor.uuid, account);
    return account;
  }
}

function planOf({ draft, entries, latest }: Account, card: string | null): ActorPlan[] {
  latest?.balance();
  draft.requireInBounds(entries.flatMap((entry) => entry.changes));
  const kept = entries.filter((entry) => entry.changes.length > 0 || entry.reverses !== null);
  if (kept.length === 0) return [];
  return [
    { uuid: draft.actor.uuid, name: draft.actor.name, entries: kept.map((entry) => ({ ...entry, card })) },
  ];
}

function pays(actor: ActorPlan): boolean {
  return actor.entries.some((entry) => entry.changes.some(isCost));
}
