/** Whom a user can name in a list. */
import { findActor, itemsOf, referenceTo } from "../../core/documents.ts";
import { byName } from "../../core/i18n.ts";
import type { Reference } from "../../lib/reference.ts";
import { charactersAt, episodeOf } from "../../table/data/episodes.ts";
import { isOutOfGame } from "../rules/standing.ts";
import { debtsOf } from "./debts.ts";
import { crewsOf } from "./funds.ts";
import { identify, identityOf, partyOfContact } from "./parties.ts";
import { isPerson, PARTY_TYPES, targetedPeople, tokenActorOf, visibleActors, type Person } from "./people.ts";
import { isNameless, isSeated, isWithinReach, presentAt } from "./tables.ts";

/** Whom a move can be aimed at. An NPC who is on the map is listed as their tokens, each of which has its own wounds. */
export function possibleTargets(roller: Person): Person[] {
  const episode = episodeOf(roller);
  const placed = peopleOnMap();
  // An episode's NPCs are those whom the GM has brought in.
  const inSight = episode ? [] : visibleActors("mafiaNpc").filter((npc) => !isNameless(npc));
  const cast = isSeated(roller) ? charactersAt("mafia", episode) : visibleActors("mafiaCharacter");
  const unplaced = [...cast, ...inSight].filter((actor) => !placed.some(({ id }) => id === actor.id));
  const isInGame = ({ system }: Person): boolean => !isOutOfGame(system.status);
  const known = [...presentAt(episode).map(tokenActorOf), ...byName([...placed, ...unplaced])].filter(
    isInGame,
  );
  return [...new Set([...targetedPeople(), ...known])].filter((target) => isWithinReach(roller, target));
}

/** Whom these can pay or owe: anyone in sight, their contacts and crews, and anyone they have a debt with. */
export function partiesKnownTo(...subjects: Actor[]): Reference[] {
  const crews = subjects.flatMap(crewsOf);
  const present = subjects.flatMap((subject) => presentAt(episodeOf(subject)));
  const named = [
    ...[...visibleActors(...PARTY_TYPES), ...crews, ...present, ...peopleOnMap()].map(referenceTo),
    ...crews.flatMap(({ system }) => system.members),
  ];
  const all = [
    ...named.map((each) => identify(each)),
    ...subjects.flatMap((subject) => itemsOf(subject, "contact").map(partyOfContact)),
    ...debtsOf(...subjects).flatMap(({ creditor, debtor }) => [creditor, debtor]),
  ].filter(({ uuid }) => uuid === null || findActor(uuid));
  return [...new Map(all.map((party) => [identityOf(party), party])).values()];
}

function peopleOnMap(): Person[] {
  const maps = game.scenes.filter((map) => map.active || map === game.scenes.viewed);
  const tokens = maps.flatMap((map) => map.tokens.filter(({ hidden }) => game.user.isGM || !hidden));
  return tokens.map((token): unknown => token.actor).filter(isPerson);
}
