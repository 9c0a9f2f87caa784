import type { Option } from "../../foundry/windows/options.ts";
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
  const known = (game.actors.contents as unknown[])
    .filter(isPerson)
    .filter(
      (person) => (person.type === "mafiaCharacter" || person.visible) && !isOutOfGame(person.system.status),
    )
    .sort((first, second) => first.name.localeCompare(second.name));
  return [...new Set([...targetedPeople(), ...known])].map((person) => ({
    value: person.uuid,
    label: referenceTo(person).name,
  }));
}
