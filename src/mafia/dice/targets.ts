import { byName } from "../../foundry/text.ts";
import type { Option } from "../../foundry/windows/options.ts";
import { visibleActors } from "../family/parties.ts";
import { isPerson, referenceTo, type Person } from "../people.ts";
import { isOutOfGame } from "../rules/readiness.ts";

function targetedPeople(): Person[] {
  return [...game.user.targets].map((token): unknown => token.actor).filter(isPerson);
}

export function targetedPerson(): Person | null {
  return targetedPeople()[0] ?? null;
}

/** Targeted tokens, the player characters, and the NPCs that this user can see. It reads the whole world. */
export function targetOptions(): Option<string>[] {
  const known = byName(visibleActors("mafiaCharacter", "mafiaNpc")).filter(
    ({ system }) => !isOutOfGame(system.status),
  );
  return [...new Set([...targetedPeople(), ...known])].map((person) => ({
    value: person.uuid,
    label: referenceTo(person).name,
  }));
}
