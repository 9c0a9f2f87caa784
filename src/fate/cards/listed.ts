/** Whom a roll card lists. A scene holds every player character of the world by default, and they may be many. */
import type { CardViewer } from "../../foundry/cards/card.ts";
import { isActor } from "../../foundry/documents.ts";
import { charactersIn, isInCast, npcsIn, peopleIn, type Participant } from "../stage/cast.ts";

const MOST_CHARACTERS = 12;

export function isCrowded(): boolean {
  return charactersIn().length > MOST_CHARACTERS;
}

/** In a crowd, the characters of whoever is online and the NPCs, until the reader asks for everyone. */
export function peopleListed({ draft }: CardViewer): Participant[] {
  if (draft.everyone === true || !isCrowded()) return peopleIn();
  const played: unknown[] = game.users.map((user) => user.active && user.character);
  const present = played.filter((actor) => isActor(actor, "fateCharacter"));
  return [...present.filter((actor) => isInCast(actor)), ...npcsIn()];
}
