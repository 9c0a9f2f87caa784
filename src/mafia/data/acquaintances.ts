/** Whom a user can name in a list. These read the whole world: not for sheets or rolls. */
import { findActor, itemsOf, referenceTo } from "../../core/documents.ts";
import { byName } from "../../core/i18n.ts";
import type { Reference } from "../../lib/reference.ts";
import { isOutOfGame } from "../rules/standing.ts";
import { debtsOf } from "./debts.ts";
import { crewsOf } from "./funds.ts";
import { identify, isSameParty, partyOfContact } from "./parties.ts";
import { isPerson, PARTY_TYPES, targetedPeople, visibleActors, type Person } from "./people.ts";

/** Whom a move can be aimed at. An NPC who is on the map is listed as their tokens, each of which has its own wounds. */
export function possibleTargets(): Person[] {
  const placed = peopleOnMap();
  const unplaced = visibleActors("mafiaCharacter", "mafiaNpc").filter(
    (actor) => !placed.some(({ id }) => id === actor.id),
  );
  const known = byName([...placed, ...unplaced]).filter(({ system }) => !isOutOfGame(system.status));
  return [...new Set([...targetedPeople(), ...known])];
}

/** Whom these can pay or owe: those in sight or on the map, their contacts and crews, and anyone they have a debt with. */
export function partiesKnownTo(...subjects: Actor[]): Reference[] {
  const crews = subjects.flatMap(crewsOf);
  const named = [
    ...[...visibleActors(...PARTY_TYPES), ...crews, ...peopleOnMap()].map(referenceTo),
    ...crews.flatMap(({ system }) => system.members),
  ];
  const all = [
    ...named.map((each) => identify(each)),
    ...subjects.flatMap((subject) => itemsOf(subject, "contact").map(partyOfContact)),
    ...debtsOf(...subjects).flatMap(({ creditor, debtor }) => [creditor, debtor]),
  ].filter(({ uuid }) => uuid === null || findActor(uuid));
  return all.filter((party, index) => all.findIndex((each) => isSameParty(each, party)) === index);
}

function peopleOnMap(): Person[] {
  const maps = game.scenes.filter((map) => map.active || map === game.scenes.viewed);
  const tokens = maps.flatMap((map) => map.tokens.filter(({ hidden }) => game.user.isGM || !hidden));
  return tokens.map((token): unknown => token.actor).filter(isPerson);
}
