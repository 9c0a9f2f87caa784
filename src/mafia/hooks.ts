/** What follows from changes that no request made: a deletion, or a change of ownership. */
import { deletion } from "../core/compat.ts";
import { findActor, isActor, isItem, owns, referenceTo, write } from "../core/documents.ts";
import { attempt } from "../core/refusal.ts";
import { valueAt } from "../lib/objects.ts";
import { isOutstanding } from "./data/debts.ts";
import { crewsOf } from "./data/funds.ts";
import { actorsMentioning } from "./data/mentions.ts";
import type { Crew } from "./data/people.ts";
import { inheritDebts } from "./requests/debts.ts";

/** Members can read their crew's sheet. Only a GM may change ownership, so the GM who made a change sees to it. */
export function keepCrewsObservable(): void {
  const follow = (actor: Actor, userId: string): void => {
    if (userId !== game.user.id || !game.user.isGM || actor.pack) return;
    for (const crew of isActor(actor, "mafiaCrew") ? [actor] : crewsOf(actor)) void admitMembers(crew);
  };
  Hooks.on("createActor", (actor, _options, userId) => follow(actor, userId));
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    // Ownership that is replaced whole may arrive under a prefixed key.
    const changedHands = Object.keys(changed).some((key) => key.endsWith("ownership"));
    const matters =
      actor.type === "mafiaCrew" ? foundry.utils.hasProperty(changed, "system.members") : changedHands;
    if (matters) follow(actor, userId);
  });
}

/** Takes back what `keepCrewsObservable` gave to the players of someone who has left. */
export async function shutOut(crew: Crew, former: Actor): Promise<void> {
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const leaving = game.users.filter(
    (user) => owns(user, former) && !playsMember(user, crew) && crew.ownership[user.id] === OBSERVER,
  );
  await setLevel(crew, leaving, crew.ownership.default ?? NONE);
}

async function admitMembers(crew: Crew): Promise<void> {
  const joining = game.users.filter(
    (user) => playsMember(user, crew) && !crew.testUserPermission(user, "OBSERVER"),
  );
  await setLevel(crew, joining, CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
}

function playsMember(user: User, crew: Crew): boolean {
  return crew.system.members.some(({ uuid }) => findActor(uuid)?.testUserPermission(user, "OWNER"));
}

async function setLevel(crew: Crew, users: User[], level: number): Promise<void> {
  if (users.length === 0 || !game.user.isGM) return;
  await write(crew, Object.fromEntries(users.map(({ id }) => [`ownership.${id}`, level])));
}

export function keepDebtsOfDeleted(): void {
  Hooks.on("deleteActor", (actor, _options, userId) => {
    if (userId !== game.user.id || actor.pack) return;
    const records = isActor(actor, "mafiaCharacter") ? Object.values(actor.system.debts) : [];
    const owed = records
      .filter((record) => record.role === "creditor" && isOutstanding(record))
      .map(({ party: debtor, count, favours }) => ({ debtor, count, favours }));
    if (owed.length > 0 || actorsMentioning(actor).length > 0)
      void attempt(() => inheritDebts.send({ deleted: referenceTo(actor), owed }));
  });
}

/** Players choose from these, so one that the GM makes is theirs to read unless it says otherwise. */
export function shareNewItems(): void {
  Hooks.on("preCreateItem", (item, data) => {
    const isOpen = isItem(item, "move", "playbook", "weapon") && !item.parent && !item.pack;
    if (isOpen && valueAt(foundry.utils.expandObject(data), "ownership.default") === undefined)
      item.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
  });
}

/** A copy of a character is someone new, who owes nothing and is owed nothing. */
export function freeCopiesOfDebts(): void {
  Hooks.on("preCreateActor", (actor) => {
    const original = findActor(actor._stats.duplicateSource, "mafiaCharacter");
    if (!original || !isActor(actor, "mafiaCharacter") || actor.pack) return;
    for (const key of Object.keys(original.system.debts).filter((each) => each in actor.system.debts))
      actor.updateSource(deletion(`system.debts.${key}`));
  });
}
