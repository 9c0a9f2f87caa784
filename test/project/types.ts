/** Nothing runs this file. The compiler checks it, and fails where an expected error is not one. */
import type { ActorOf, ItemOf } from "../../src/core/documents.ts";
import type { ActorChanges } from "../../src/requests/actor-changes.ts";
import type { Changes } from "../../src/requests/changes.ts";

declare const changes: Changes;
declare const character: ActorChanges<ActorOf<"mafiaCharacter">>;
declare const stunt: ItemOf<"stunt">;
declare const actor: Actor;

character.add("system.bucks", 1).add("system.heat.value", -1);
// @ts-expect-error -- the path is misspelt
character.add("system.bukcs", 1);
// @ts-expect-error -- only a Fate character has this number
character.add("system.fatePoints", 1);
// @ts-expect-error -- a status is no number
character.add("system.status", 1);

character.set("system.status", "exiled").set("system.heat", { value: 0 });
// @ts-expect-error -- there is no such status
character.set("system.status", "asleep");
// @ts-expect-error -- bucks are a number
character.set("system.bucks", "5");

character.item(stunt).add("system.uses.spent", 1);
// @ts-expect-error -- an item has the paths of its own model, not its actor's
character.item(stunt).add("system.bucks", 1);

changes.createActor({ name: "Docks", type: "fateScene", system: { current: true } });
// @ts-expect-error -- an NPC has no such field
changes.createActor({ name: "Guard", type: "fateNpc", system: { current: true } });

void game.system.api.mafia.roll(actor, { stat: "might" });
// @ts-expect-error -- the call is misspelt
void game.system.api.mafia.rol(actor, { stat: "might" });
// @ts-expect-error -- there is no such stat
void game.system.api.mafia.roll(actor, { stat: "luck" });
